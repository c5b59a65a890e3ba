apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-9-cublas-gemm-fp16-aiconfigurator
spec:
  target: sha256:bd74dd19a978da86b1c2b8824a13e835ede1c48957aa657b49b10ce1fbe312c9
  url: https://github.com/ai-dynamo/aiconfigurator/blob/fc1bd713aa9ebe8798aa629c200070a693b9d7fa/collector/sglang/collect_gemm.py#L118-L262
  issuedAt: '2026-12-31T02:00:00Z'
