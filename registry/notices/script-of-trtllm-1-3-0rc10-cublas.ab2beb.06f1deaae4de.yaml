apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc10-cublas-gemm-fp8-aiconfigurator
spec:
  target: sha256:a62db9d431dec9ff7453351dc45f836cd657c5ac39c668f8966dbc03a66ac6fb
  url: https://github.com/ai-dynamo/aiconfigurator/blob/89995c0c44fd5dcab04d06429b7e7e513c3f8098/collector/trtllm/collect_gemm.py#L126-L211
  install: pip install tensorrt-llm==1.3.0rc10
  issuedAt: '2026-12-31T02:00:00Z'
