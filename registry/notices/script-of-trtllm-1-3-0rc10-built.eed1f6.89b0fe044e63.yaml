apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc10-built-in-kernel-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:14bd266d159c653eeb94ccf30e084fac2187f60f6a88dd9a4f483c1e27f05338
  url: https://github.com/ai-dynamo/aiconfigurator/blob/89995c0c44fd5dcab04d06429b7e7e513c3f8098/collector/trtllm/collect_gemm.py#L126-L211
  install: pip install tensorrt-llm==1.3.0rc10
  issuedAt: '2026-12-31T02:00:00Z'
