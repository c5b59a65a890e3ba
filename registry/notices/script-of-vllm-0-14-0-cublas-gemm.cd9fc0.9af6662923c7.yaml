apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-14-0-cublas-gemm-fp16-aiconfigurator
spec:
  target: sha256:79ba72415fa0cb14161ba10752402177db61bef2d5dab1b595e37dc184ee2c62
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e/collector/vllm/collect_gemm.py#L62-L175
  issuedAt: '2026-12-31T02:00:00Z'
