apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-deepgemm-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_gemm.py#L144-L355
  issuedAt: '2026-12-31T02:00:00Z'
