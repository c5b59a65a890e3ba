apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-deepgemm-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:851cbeb890e10bbcc9e09f40330eddfab7e3218c3963f4fc1876d2a118982176
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_gemm.py#L124-L281
  issuedAt: '2026-12-31T02:00:00Z'
