apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-tensorrt-llm-kernels-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:937bc82726d646de4cc5e232deddb0c93171ea07a1790bc9c79dc610b14b7649
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
