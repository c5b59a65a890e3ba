apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: mamba-ssm-2-3-2-post1-mamba-2-decay-sums-with-dt-bias-bf16-tileops
  title: mamba-ssm 2.3.2.post1
  labels:
    project: mamba-ssm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba.py#L173-L226
spec:
  projectRevision:
    repository: https://github.com/state-spaces/mamba
    version: 2.3.2.post1
  operation:
    specDigest: sha256:9903fa22ef2a39dd78a8a9f20cf5c94410ec3d97fa97153ad97f2b09e4f97079
  callable:
    language: python
    symbol: mamba_ssm.ops.triton.ssd_chunk_state._chunk_cumsum_fwd
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: mamba_ssm
      version: 2.3.2.post1
  licensing:
    declared: Apache-2.0
