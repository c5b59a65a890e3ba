apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x102400-log-softmax-forward-bf16-tileops
  title: FlagGems 5.0.2 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c0b018a0ee448401efd7d2bba8b3b31bab38897bb2cfa564d14daaefbe762a30
  workloadDigest: sha256:57fac6c1378a12cb020cc37de423fe9c28c59efdd32026afbfb903c3d9523236
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 421169
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.421169
      device_busy_p10_ms: 0.419233
      device_busy_p90_ms: 0.423394
      latency_ms: 0.421169
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
