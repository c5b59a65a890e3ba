apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: mamba-ssm-2-3-2-post1-mamba-2-chunk-states-with-seq-idx-fp16-tileops
  title: mamba-ssm 2.3.2.post1
  labels:
    project: mamba-ssm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba.py#L397-L448
spec:
  projectRevision:
    repository: https://github.com/state-spaces/mamba
    version: 2.3.2.post1
  operation:
    specDigest: sha256:4b6fb1f2c61d44bccc97af27df01fa3bf93f5cb428225f706623451e8dd5e87a
  callable:
    language: python
    symbol: mamba_ssm.ops.triton.ssd_chunk_state._chunk_state_fwd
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
