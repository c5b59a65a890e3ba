apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x4096-all-bool-tileops
  title: FlagGems 5.0.2 at rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d74361c8b36a542ef6c8d9eee758a87248bba952226a40cd36aae4aed70df7fb
  workloadDigest: sha256:fff89d906d9908ea79184f9f49371908143fc36d6cf61bc59157bcc1a0ffb475
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1888
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_all_bench[mask-validation-4k-bool]/flaggems
    metrics:
      device_busy_ms: 0.001888
      device_busy_p10_ms: 0.001824
      device_busy_p90_ms: 0.001952
      latency_ms: 0.001888
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
