apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-triton-fused-moe-forward-scoring-func-sigmoid-bf16-tileops
  title: vLLM 0.27.1 (Triton)
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_moe_fused_moe.py#L228-L251
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:48f1bc3f98fc3dfdeeb822b6e846e6be484618f514057ca9484871fb4e8d7524
  callable:
    language: python
    symbol: vllm.model_executor.layers.fused_moe.fused_moe.fused_experts
    interface: vllm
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
