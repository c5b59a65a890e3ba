apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc20-built-in-kernel-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:86cbce6c3b3f451d832dcdeb3d889df8f0361d17adada0b3d1fc078f489ccfdf
  url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/collector/trtllm/collect_attn.py#L86-L454
  install: '# Not on PyPI. Pull NVIDIA''s release container 1.3.0rc20, as in https://nvidia.github.io/TensorRT-LLM/1.3.0rc20/installation/installation-guide.html'
  issuedAt: '2026-12-31T02:00:00Z'
