apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-gemm-nvfp4-aiconfigurator
spec:
  target: sha256:19c508952dfcd40a534f69c3ed464f7bd15eb03ebc7cdd1e05aaef310c01e1b9
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_gemm.py#L144-L355
  issuedAt: '2026-12-31T02:00:00Z'
