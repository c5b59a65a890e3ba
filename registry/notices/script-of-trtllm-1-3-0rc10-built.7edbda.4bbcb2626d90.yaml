apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc10-built-in-kernel-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:be0265a78a6e37fc8e23128b809dedcfa95fb46ef35d6cc19619dc7ae12fe81c
  url: https://github.com/ai-dynamo/aiconfigurator/blob/89995c0c44fd5dcab04d06429b7e7e513c3f8098/collector/trtllm/collect_attn.py#L25-L269
  install: pip install tensorrt-llm==1.3.0rc10
  issuedAt: '2026-12-31T02:00:00Z'
