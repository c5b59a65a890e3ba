apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-14-0-cublas-gemm-bf16-aiconfigurator
spec:
  target: sha256:e89cb38e2eac55cd70535da0346eb03dada2b95a21241ed81c7115bce278a174
  url: https://github.com/ai-dynamo/aiconfigurator/blob/5ef50c9b971e086412c0620ceee27951b912e1b5/collector/vllm/collect_gemm.py#L62-L175
  issuedAt: '2026-12-31T02:00:00Z'
