apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: mamba-ssm-2-3-2-post1-mamba-2-state-passing-with-initial-states-fp16-tileops
  title: mamba-ssm 2.3.2.post1
  labels:
    project: mamba-ssm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba.py#L467-L512
spec:
  projectRevision:
    repository: https://github.com/state-spaces/mamba
    version: 2.3.2.post1
  operation:
    specDigest: sha256:09267c594ce7abf879fbcdb3d92eda2ec5a9f68f253001be2f699a137a2b065a
  callable:
    language: python
    symbol: mamba_ssm.ops.triton.ssd_state_passing._state_passing_fwd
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
