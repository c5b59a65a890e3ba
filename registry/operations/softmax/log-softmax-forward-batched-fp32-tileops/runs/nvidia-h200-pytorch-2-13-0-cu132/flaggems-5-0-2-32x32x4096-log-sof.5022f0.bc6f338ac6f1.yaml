apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x32x4096-log-softmax-forward-batched-fp32-tileops
  title: FlagGems 5.0.2 at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9ccb46839d5e71bd5594497a64eb3f9b5472d9de31823099c3e13df717499ffa
  workloadDigest: sha256:163498593f6d69c9b74a858bed5bcebfc85ab58e28715a803cde8d56882103f8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 20544
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[attn-weights-4k-float32]/flaggems
    metrics:
      device_busy_ms: 0.020544
      device_busy_p10_ms: 0.020384
      device_busy_p90_ms: 0.02112
      latency_ms: 0.020544
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
