apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-infinity-norm-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  description: With the gaps between its launches, a call from Python took 126 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a561845b56f1c85bb4ff3145bc1cd9a203017475e0f1cee0059641193cbb497f
  workloadDigest: sha256:b346bbfbf6285c3d92d87bf85ddaf91e57ccb29f32a5fe67428d436e865e96bb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 30560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[hidden-state-inf-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.03056
      device_busy_p10_ms: 0.030337
      device_busy_p90_ms: 0.030912
      latency_ms: 0.125505
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
