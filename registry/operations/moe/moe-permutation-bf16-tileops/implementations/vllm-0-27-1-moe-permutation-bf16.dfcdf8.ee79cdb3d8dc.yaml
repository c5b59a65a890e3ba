apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-moe-permutation-bf16-tileops
  title: vLLM 0.27.1
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_moe_permute_nopad.py#L50-L147
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:ff56e03607fbcc741b93fd2c378a5a6002d0841b33b7a5664524ce4a13968a75
  callable:
    language: python
    symbol: vllm.model_executor.layers.fused_moe.moe_permute_unpermute.moe_permute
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
