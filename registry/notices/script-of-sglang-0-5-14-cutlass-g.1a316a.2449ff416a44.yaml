apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-cutlass-gemm-fp8-aiconfigurator
spec:
  target: sha256:d131e6ec638ea5453d937a624f8e3882602ed4648df1e53ddd0c735c902de529
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_gemm.py#L144-L355
  issuedAt: '2026-12-31T02:00:00Z'
