apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashattention-2-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:4b177e8a8a060fee93b477d4f42444e636642366a392dbd3ecbc8755106ed0cd
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
