apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashattention-3-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:c07bfc910c25e6aa6a38209728c4f7ff4292cbef5e6afabe6f16d5cd87801c69
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
