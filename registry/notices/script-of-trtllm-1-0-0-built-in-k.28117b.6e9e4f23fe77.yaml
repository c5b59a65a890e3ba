apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-0-0-built-in-kernel-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:f75bd7011e2a1a4b7f6192239736be4f7ecdabe129de5bab2113a82e63932d02
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e46d9089ffe4f5dd62c46914489c55b6dfdbc903/collector/trtllm/collect_attn.py#L19-L234
  install: pip install tensorrt-llm==1.0.0
  issuedAt: '2026-12-31T02:00:00Z'
