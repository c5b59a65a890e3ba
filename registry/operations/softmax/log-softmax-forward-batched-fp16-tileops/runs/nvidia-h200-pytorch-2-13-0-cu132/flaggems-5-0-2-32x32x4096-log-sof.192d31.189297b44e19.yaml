apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x32x4096-log-softmax-forward-batched-fp16-tileops
  title: FlagGems 5.0.2 at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:eba3d3754f6eab0b9e0049c47c82f428bb8244a65b491da0de6141fe3853cc2e
  workloadDigest: sha256:6f90d2f207c999f4858dcaefedc4d03ccc0b08d937fd13f669de1bd2b51d7d1e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[attn-weights-4k-float16]/flaggems
    metrics:
      device_busy_ms: 0.019968
      device_busy_p10_ms: 0.019776
      device_busy_p90_ms: 0.020544
      latency_ms: 0.019968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
