apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:c467c51e669bb99878e813a335a089b95d9cfc30d3d2bc0213430d7cf5234c11
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
