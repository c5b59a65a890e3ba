apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-0-0-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:b134685e290e0f9beae4d21ca65190bcd76d67ab7c33f54a9fcae02bc343c2c7
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e46d9089ffe4f5dd62c46914489c55b6dfdbc903/collector/trtllm/collect_gemm.py#L42-L132
  install: pip install tensorrt-llm==1.0.0
  issuedAt: '2026-12-31T02:00:00Z'
