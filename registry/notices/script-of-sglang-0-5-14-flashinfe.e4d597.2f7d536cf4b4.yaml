apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-tensorrt-llm-kernels-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:9592c67af65ebd17db4752aa7937cc6772f11d55163f05698c77d27dacb17ec8
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
