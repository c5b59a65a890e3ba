apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:dc32ef626eaa1aae39e2680ac951edb6b448560cfcf2fe2ca17a19394698b4e4
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_gemm.py#L124-L281
  issuedAt: '2026-12-31T02:00:00Z'
