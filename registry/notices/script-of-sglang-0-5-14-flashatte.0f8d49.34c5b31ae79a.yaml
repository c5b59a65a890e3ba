apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashattention-3-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:9532bcb0a513eb8286070b961080b4413f30b2b60a106fd7b9c145857a200522
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
