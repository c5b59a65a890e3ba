apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x7168x16384-gemm-block-scaled-fp8-tileops
  title: TileOPs 52dbc08 at m=4096 n=7168 k=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5829a0dfd0f88ff83455747acf5d9569482fc99d4e4c94e2c69c86f95d7b6c53
  workloadDigest: sha256:bf5123a11e7fb5c84777401f0ae74b612d6b3297a9e420900df5edc707fd3168
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 26
    latencyNs:
      median: 3619250
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_fp8_bench[k-dominant-7168x16384-block128-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 3.61925
      device_busy_p10_ms: 3.61185
      device_busy_p90_ms: 3.62314
      latency_ms: 3.61925
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
