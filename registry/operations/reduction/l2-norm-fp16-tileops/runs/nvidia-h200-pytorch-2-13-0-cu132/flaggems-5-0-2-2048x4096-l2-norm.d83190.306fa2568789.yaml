apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-l2-norm-fp16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1b4bf969a2deba3ccf1ca4aa7a9250823e548a45f7ccb21097b0973136aa4d5b
  workloadDigest: sha256:2913703c5122e405d1409758306b0647015b558e10700b7169caedab5a17f235
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7871
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_l2_norm_bench[hidden-state-l2-float16]/flaggems
    metrics:
      device_busy_ms: 0.007871
      device_busy_p10_ms: 0.007744
      device_busy_p90_ms: 0.008128
      latency_ms: 0.007871
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
