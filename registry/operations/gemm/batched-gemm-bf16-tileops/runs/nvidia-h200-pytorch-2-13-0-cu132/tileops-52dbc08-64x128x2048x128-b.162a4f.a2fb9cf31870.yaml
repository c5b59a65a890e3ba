apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x128x2048x128-batched-gemm-bf16-tileops
  title: TileOPs 52dbc08 at batch=64 m=128 n=2048 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:87591574e3336cb6cd8e6897aba65f6d17910cfeff828831ce911d1e9aa5c69f
  workloadDigest: sha256:29642fa8fbd3671584b73e8479c968ce384ee6c3cf4e95861a123faf1868d6b8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[mha-decode-b64-qk-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.022464
      device_busy_p10_ms: 0.022208
      device_busy_p90_ms: 0.023296
      latency_ms: 0.022464
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
