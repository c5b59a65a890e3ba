apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x4096x4096x4096-batched-gemm-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 m=4096 n=4096 k=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:87591574e3336cb6cd8e6897aba65f6d17910cfeff828831ce911d1e9aa5c69f
  workloadDigest: sha256:a7ccc6b922e15be10e6fd85be5c0c11c0a728a01b8b275870889c5fc76ab328d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 90
    latencyNs:
      median: 1040640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b4-4k-bfloat16]/tileops
    metrics:
      device_busy_ms: 1.04064
      device_busy_p10_ms: 1.03373
      device_busy_p90_ms: 1.04787
      latency_ms: 1.04064
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
