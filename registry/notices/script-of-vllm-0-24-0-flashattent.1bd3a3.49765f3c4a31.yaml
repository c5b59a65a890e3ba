apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashattention-2-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:c8699b05c8163e6e7b39289442f36d5d9e6a0dee331f1fd6c34883dbecdf9122
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
