apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc10-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:9dfdd090d9fb6284de7ec4948c0481b9d1cde8f58644d160059d2fbe33f3a14b
  url: https://github.com/ai-dynamo/aiconfigurator/blob/89995c0c44fd5dcab04d06429b7e7e513c3f8098/collector/trtllm/collect_gemm.py#L126-L211
  install: pip install tensorrt-llm==1.3.0rc10
  issuedAt: '2026-12-31T02:00:00Z'
