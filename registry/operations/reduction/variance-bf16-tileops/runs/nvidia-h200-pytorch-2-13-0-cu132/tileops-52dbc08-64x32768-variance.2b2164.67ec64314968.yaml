apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-variance-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8dba4957b9f078f20f95270bcf17439d571ddcf39b84107afa654ff5f442dbdd
  workloadDigest: sha256:7d043a6006d263bf8d9df7b6512ce9695c01cee8acf10f53305367fbae6df954
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7136
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_bench[long-seq-var-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0071355
      device_busy_p10_ms: 0.007039
      device_busy_p90_ms: 0.007264
      latency_ms: 0.0071355
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
