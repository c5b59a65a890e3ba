apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32768-all-bool-tileops
  title: TileOPs 52dbc08 at rows=32 columns=32768
  description: With the gaps between its launches, a call from Python took 74.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2db92a91ec38455c0aa7549c6b23466b3495869931fae3fc27b5ea14225170e1
  workloadDigest: sha256:387bf33b1f8e6ce2daf902ebe77b764039d49a246beeb9515e009a627acea48b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10624
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_all_bench[mask-validation-32k-bool]/tileops
    metrics:
      device_busy_ms: 0.010624
      device_busy_p10_ms: 0.010463
      device_busy_p90_ms: 0.010849
      latency_ms: 0.074448
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
