apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashattention-3-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:5632ec78703bc17ed445ccd87d81b19e64b28b9dbb80a455528f6633d097f059
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
