apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-trtllm-1-3-0rc20-built-in-kernel-gemm-nvfp4-aiconfigurator
spec:
  target: sha256:2a38d586d3de53286c0db4ed2937198c1b683753d7a3a96b5124e26e26de45ba
  url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/collector/trtllm/collect_gemm.py#L154-L267
  install: '# Not on PyPI. Pull NVIDIA''s release container 1.3.0rc20, as in https://nvidia.github.io/TensorRT-LLM/1.3.0rc20/installation/installation-guide.html'
  issuedAt: '2026-12-31T02:00:00Z'
