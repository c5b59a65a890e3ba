apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x4096-infinity-norm-over-each-row-of-all-batches-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 49.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d3b1e9e5f3f6102063661424b8fbac3a9c24dc4e1f696ef752adec6967e16951
  workloadDigest: sha256:5fbe5d0b0e0ab4f8a8aab46994ce4b12d63833b0821afd2721dd8f61712da7e5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12704
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[3d-multidim-reduce-float16]/flaggems
    metrics:
      device_busy_ms: 0.0127045
      device_busy_p10_ms: 0.012577
      device_busy_p90_ms: 0.013024
      latency_ms: 0.0491205
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
