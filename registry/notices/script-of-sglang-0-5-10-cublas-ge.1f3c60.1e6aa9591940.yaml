apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-cublas-gemm-fp16-aiconfigurator
spec:
  target: sha256:f34f8ffde1efa6ae57d743622227dd58d993930adcc2e7421dee7ec01cda29ba
  url: https://github.com/ai-dynamo/aiconfigurator/blob/feebdae3de38d14864dd6b0df5841a49d50df88d/collector/sglang/collect_gemm.py#L123-L267
  issuedAt: '2026-12-31T02:00:00Z'
