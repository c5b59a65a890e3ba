apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x2048x2048x2048-batched-gemm-fp8-tileops
  title: TileOPs 52dbc08 at batch=8 m=2048 n=2048 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d2628d25a1e082806b6b1e81d150605b1b1598febe0c4b4dd16491242ac01f2a
  workloadDigest: sha256:e45849ab154a93ce119c83c6fd0f39996c5fda19e02a0726f2bbfd5a25b3496c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 119776
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_fp8_nk_bench[square-b8-2k-per-tensor-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 0.119776
      device_busy_p10_ms: 0.11856
      device_busy_p90_ms: 0.121344
      latency_ms: 0.119776
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
