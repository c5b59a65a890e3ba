apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x4096-variance-and-mean-over-each-row-of-all-batches-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 61.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2f320928b4f182999a9278cd2587135c2f6cd76f7abe118804d6ee31ede4d18e
  workloadDigest: sha256:8707274cd886a857c5412453ae5ee16cd16d57018d1b62d2c8edb03f70853e08
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_mean_bench[3d-multidim-reduce-float16]/flaggems
    metrics:
      device_busy_ms: 0.014144
      device_busy_p10_ms: 0.014016
      device_busy_p90_ms: 0.014336
      latency_ms: 0.061552
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
