apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-rope-forward-positions-fp16-tileops
  title: vLLM 0.27.1
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_rope.py#L241-L290
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:45dc25b6b2d0677f38d1b15c7c320b9f194f0d9fa958a54706e9d1b23bba16bc
  callable:
    language: python
    symbol: vllm._custom_ops.rotary_embedding
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: vllm
      version: '0.27.1'
  licensing:
    declared: Apache-2.0
