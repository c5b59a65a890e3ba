apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-flashattention-3-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:2f41f9b34276388d3d86f5783cfd2e8b0b54a3748d666774c61583c8525ebcfd
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_attn.py#L281-L540
  issuedAt: '2026-12-31T02:01:00Z'
