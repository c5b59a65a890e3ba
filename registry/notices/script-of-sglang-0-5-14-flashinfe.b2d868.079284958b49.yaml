apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-tensorrt-llm-kernels-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:3bde5885c2a408eb1f68a39fe70daf573b4eb495f341e62a0c799ec1a32af11c
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
