apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-triton-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:c4b07cefbd7a1168f9ddf5e60d8a22de2fe2cac4de0e306e819ea93641cd5017
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
