apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x16384x64x64x64-deltanet-backward-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=16384 key_dim=64 value_dim=64 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aaf0946319c8019442d498bf94c24c0973caeac665bfacf18b15f43602b1b440
  workloadDigest: sha256:66d9979d3a4d1ccd381b9191f7197006149513ac10528dbf3fd5cc38155ffbfd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 91
    latencyNs:
      median: 1003460
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_bwd[dn-bwd-b2-s16k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 1.00346
      device_busy_p10_ms: 1.00141
      device_busy_p90_ms: 1.00659
      latency_ms: 1.0065
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
