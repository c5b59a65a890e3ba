apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-tensorrt-llm-kernels-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:e35c6ffc86d5d4fd9be0da08af7d8c5c27ec5df88759ca792c24e2037d0faafe
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
