apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:250bfbd66ad224ded0bfd7863a0b88f6b9ff41b0e7cf35601c3be2fdf04d8f45
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
