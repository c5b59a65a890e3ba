apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:2864434d058a9d61d1f0fa26405a16989aa7e81094e60b1fda35cc9ec67c5377
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
