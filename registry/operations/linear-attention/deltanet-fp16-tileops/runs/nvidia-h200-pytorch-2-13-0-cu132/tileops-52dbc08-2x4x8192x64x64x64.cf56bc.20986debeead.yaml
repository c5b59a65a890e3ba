apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x8192x64x64x64-deltanet-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=8192 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 292 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:13192ca366a33935de87bc9c58d1d6e4532fd66fd5b8c3498c039ce13c396402
  workloadDigest: sha256:d7e4a1026281cd9e40f923e0a89a1ce0c43c69aef70aeab9f95ff89d611bb14d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 233584
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_fwd[dn-b2-s8k-h4-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.233584
      device_busy_p10_ms: 0.232096
      device_busy_p90_ms: 0.235584
      latency_ms: 0.29176
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
