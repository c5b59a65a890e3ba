apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:6fec897fd9baeb11299340986ee6d198772785b23d69e5b93ee29eb2507c36a6
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
