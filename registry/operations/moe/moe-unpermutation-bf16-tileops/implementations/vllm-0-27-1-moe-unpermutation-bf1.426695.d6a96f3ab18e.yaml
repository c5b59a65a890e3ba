apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-moe-unpermutation-bf16-tileops
  title: vLLM 0.27.1
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_moe_unpermute.py#L51-L102
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:41281ba99b480a8904c5754d14a079ce08ec981d9d0fb9e44abf32a86e834d8d
  callable:
    language: python
    symbol: vllm.model_executor.layers.fused_moe.moe_permute_unpermute.moe_unpermute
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
