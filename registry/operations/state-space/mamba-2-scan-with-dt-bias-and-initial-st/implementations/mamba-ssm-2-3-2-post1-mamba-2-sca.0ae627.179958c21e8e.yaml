apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: mamba-ssm-2-3-2-post1-mamba-2-scan-with-dt-bias-and-initial-states-bf16-tileops
  title: mamba-ssm 2.3.2.post1
  labels:
    project: mamba-ssm
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba2_e2e.py#L163-L250
spec:
  projectRevision:
    repository: https://github.com/state-spaces/mamba
    version: 2.3.2.post1
  operation:
    specDigest: sha256:d67aec57462a799ff790e9b431b585914eaf35560386619eb3795162a3aafd43
  callable:
    language: python
    symbol: mamba_ssm.ops.triton.ssd_combined.mamba_chunk_scan_combined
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
