apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-19-0-cublas-gemm-fp16-aiconfigurator
spec:
  target: sha256:fa13600159c84a5d458a9db13d8b1081d023459f7ca88a59685f594f087933d9
  url: https://github.com/ai-dynamo/aiconfigurator/blob/89995c0c44fd5dcab04d06429b7e7e513c3f8098/collector/vllm/collect_gemm.py#L86-L236
  issuedAt: '2026-12-31T02:00:00Z'
