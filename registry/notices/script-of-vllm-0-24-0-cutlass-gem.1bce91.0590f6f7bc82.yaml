apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-cutlass-gemm-fp8-aiconfigurator
spec:
  target: sha256:213a9edc2ffd9ee6a143af5d6e4484048e3033b24a22a4dc1709c7054379f209
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
