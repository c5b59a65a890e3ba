apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: mamba-ssm-2-3-2-post1-mamba-2-state-passing-fp16-tileops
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
    specDigest: sha256:8e2d411b1c491fdc1771854ea8e44c6e3c3ff0d25338d038a469b2b13e0765da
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
