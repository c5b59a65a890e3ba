apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: deepgemm-2-1-1-grouped-gemm-bf16-tileops
  title: DeepGEMM 2.1.1
  labels:
    project: deepgemm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_grouped_gemm_baselines.py#L468-L615
spec:
  projectRevision:
    repository: https://github.com/deepseek-ai/DeepGEMM
    version: '2.1.1'
  operation:
    specDigest: sha256:7ff345991292a065eb5b6b619f688930813bdded604475bcce38ef1ec6d3f687
  callable:
    language: python
    symbol: deep_gemm.m_grouped_bf16_gemm_nt_contiguous
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: git
    install:
      kind: git
      repository: https://github.com/deepseek-ai/DeepGEMM
      command: git clone https://github.com/deepseek-ai/DeepGEMM && cd DeepGEMM && git checkout c9f8b34 && git submodule update --init && pip install --no-build-isolation .
  licensing:
    declared: MIT
