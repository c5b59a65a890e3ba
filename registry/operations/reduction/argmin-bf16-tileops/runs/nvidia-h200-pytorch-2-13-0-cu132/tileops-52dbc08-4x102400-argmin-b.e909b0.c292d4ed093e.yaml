apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-argmin-bf16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 31.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20d30b8fa22fdd8fbc36fc7b9153c71d5fe0ede9d7dc51ae1ac463723a18736e
  workloadDigest: sha256:983a84b9a20593e1936e8d5ac2d176c4569442bf51d39e9c5d575ac092f30373
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15487
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmin_bench[lm-head-argmin-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.015487
      device_busy_p10_ms: 0.015296
      device_busy_p90_ms: 0.015936
      latency_ms: 0.0313285
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
