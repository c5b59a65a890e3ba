apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashattention-3-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:93bd02945f78eb2e452d54fdfe385011f5fc349a0a5943ef2130bec3ba0d76c7
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
