apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-marlin-gemm-w4a16-fp16-tileops
  title: vLLM 0.27.1 (Marlin)
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_gemm.py#L329-L376
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:c8c7f46b8fa8b747f9422f6703a0f11a324869d9bc04b18e6d677ae5eb3ab350
  callable:
    language: python
    symbol: vllm._custom_ops.marlin_gemm
    interface: marlin_fp32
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
