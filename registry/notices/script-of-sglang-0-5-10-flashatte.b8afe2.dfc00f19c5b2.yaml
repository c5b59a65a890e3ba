apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-flashattention-3-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:2f41f9b34276388d3d86f5783cfd2e8b0b54a3748d666774c61583c8525ebcfd
  url: https://github.com/ai-dynamo/aiconfigurator/blob/feebdae3de38d14864dd6b0df5841a49d50df88d/collector/sglang/collect_attn.py#L275-L534
  issuedAt: '2026-12-31T02:00:00Z'
