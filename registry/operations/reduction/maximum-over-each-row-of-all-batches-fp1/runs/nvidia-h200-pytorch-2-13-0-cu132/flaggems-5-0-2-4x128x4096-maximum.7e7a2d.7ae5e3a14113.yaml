apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x4096-maximum-over-each-row-of-all-batches-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 50.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6a3a71b44ce2703cdc104637496683a4316cb5da5121c11ad053bc9bfceef65a
  workloadDigest: sha256:b387888191e479a2cc19e0dc3eedc3b7e0dda100cd385e24cc8ac5e9612033f7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12416
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amax_bench[3d-multidim-reduce-float16]/flaggems
    metrics:
      device_busy_ms: 0.012416
      device_busy_p10_ms: 0.012257
      device_busy_p90_ms: 0.01264
      latency_ms: 0.050832
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
