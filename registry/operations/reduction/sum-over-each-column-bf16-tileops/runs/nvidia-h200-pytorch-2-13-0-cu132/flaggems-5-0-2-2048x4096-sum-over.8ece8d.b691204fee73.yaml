apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-sum-over-each-column-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:922c9fdde190941c4bf62378768331619dbcdf5b02c82697fb139c1709f58aaf
  workloadDigest: sha256:93d0fba78258b34c00da3427040393ae95688026e27da89260de40dd359d83a0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_sum_bench[hidden-state-reduce-dim0-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.013696
      device_busy_p10_ms: 0.013473
      device_busy_p90_ms: 0.0144
      latency_ms: 0.013696
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
