apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4x4096x64x64x64-deltanet-backward-fp16-tileops
  title: FLA 0.5.2 at batch=2 heads=4 seq_len=4096 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 569 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20a3e258cd872ff37babb9573e5473c253b7b87d59061a01d89133d85dc0fb99
  workloadDigest: sha256:ade5769178baa45c03aaf46588f89fbf92ac8aff638a1ca22be3b74cfe6ea196
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 162
    latencyNs:
      median: 214944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_bwd[dn-bwd-b2-s4k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.214944
      device_busy_p10_ms: 0.213473
      device_busy_p90_ms: 0.216607
      latency_ms: 0.568705
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
