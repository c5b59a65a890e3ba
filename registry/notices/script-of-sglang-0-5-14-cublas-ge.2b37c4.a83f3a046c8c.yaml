apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_gemm.py#L144-L355
  issuedAt: '2026-12-31T02:00:00Z'
