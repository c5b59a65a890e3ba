apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc20-built-in-kernel-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/collector/trtllm/collect_attn.py#L86-L454
  install: '# Not on PyPI. Pull NVIDIA''s release container 1.3.0rc20, as in https://nvidia.github.io/TensorRT-LLM/1.3.0rc20/installation/installation-guide.html'
  issuedAt: '2026-12-31T02:00:00Z'
