apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x32x128-rope-forward-longrope-scaling-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=8192 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:cb5238e11e8e45d2b1d871a3a3e37de43aa2fd8d00dd72d025fb582673ca880a
  workloadDigest: sha256:689f68eb93bdaee327ccad3688ca5dec678afd51df9be710d6be563e4a5f93c7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 59392
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_longrope_bench[longrope-2d-b1-s8k-h32-d128-float16]/tileops
    metrics:
      device_busy_ms: 0.059392
      device_busy_p10_ms: 0.058785
      device_busy_p90_ms: 0.059936
      latency_ms: 0.059392
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
