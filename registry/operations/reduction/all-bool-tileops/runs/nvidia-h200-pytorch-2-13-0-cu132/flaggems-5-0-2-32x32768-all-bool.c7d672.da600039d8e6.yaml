apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x32768-all-bool-tileops
  title: FlagGems 5.0.2 at rows=32 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d74361c8b36a542ef6c8d9eee758a87248bba952226a40cd36aae4aed70df7fb
  workloadDigest: sha256:387bf33b1f8e6ce2daf902ebe77b764039d49a246beeb9515e009a627acea48b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_all_bench[mask-validation-32k-bool]/flaggems
    metrics:
      device_busy_ms: 0.006464
      device_busy_p10_ms: 0.006336
      device_busy_p90_ms: 0.006656
      latency_ms: 0.006464
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
