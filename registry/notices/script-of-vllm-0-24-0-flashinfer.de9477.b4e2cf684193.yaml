apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-gemm-nvfp4-aiconfigurator
spec:
  target: sha256:941b5c2c8eddf0e32cb135611351110bc5e05533de32a82be5bbb50d065a9065
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
