apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-cutlass-gemm-fp8-aiconfigurator
spec:
  target: sha256:989cd702c28df51438c209eda789e66464a19029488bc544240c53d709e98c4d
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_gemm.py#L124-L281
  issuedAt: '2026-12-31T02:00:00Z'
