apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-deepgemm-gemm-fp8-block-aiconfigurator
spec:
  target: sha256:b76973de2da25e5095b63b592fb7da72aa09b70539d13dac70f4df285ac30c41
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_gemm.py#L90-L268
  issuedAt: '2026-12-31T02:00:00Z'
