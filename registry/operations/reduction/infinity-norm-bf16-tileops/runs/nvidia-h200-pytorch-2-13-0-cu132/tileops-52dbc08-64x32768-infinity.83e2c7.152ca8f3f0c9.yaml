apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-infinity-norm-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 126 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a561845b56f1c85bb4ff3145bc1cd9a203017475e0f1cee0059641193cbb497f
  workloadDigest: sha256:a5d3de7d7dcd89347a13a2c17d6caa27f47eb136f26195d21f7e60a9611b1285
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 17696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[long-seq-inf-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0176955
      device_busy_p10_ms: 0.017536
      device_busy_p90_ms: 0.017921
      latency_ms: 0.126416
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
