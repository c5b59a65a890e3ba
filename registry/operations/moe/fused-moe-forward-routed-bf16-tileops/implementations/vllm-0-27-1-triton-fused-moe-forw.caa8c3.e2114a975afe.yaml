apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: vllm-0-27-1-triton-fused-moe-forward-routed-bf16-tileops
  title: vLLM 0.27.1 (Triton)
  labels:
    project: vllm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_fused_moe_experts.py#L94-L218
spec:
  projectRevision:
    repository: https://github.com/vllm-project/vllm
    version: '0.27.1'
  operation:
    specDigest: sha256:9695e7318335699f88a88eed44fc040eb2bf495b36d9eef95857cb36e2064780
  callable:
    language: python
    symbol: vllm.model_executor.layers.fused_moe.fused_moe.fused_experts
    interface: vllm_triton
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
