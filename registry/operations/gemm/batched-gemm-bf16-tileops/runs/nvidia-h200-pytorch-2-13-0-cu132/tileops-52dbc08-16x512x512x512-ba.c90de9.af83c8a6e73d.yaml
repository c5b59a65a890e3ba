apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x512x512x512-batched-gemm-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 m=512 n=512 k=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:87591574e3336cb6cd8e6897aba65f6d17910cfeff828831ce911d1e9aa5c69f
  workloadDigest: sha256:a034d1e1f86856baceb84a3e6932f86c45799ca1c72357b3328132009386cd19
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13344
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b16-512-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.013344
      device_busy_p10_ms: 0.013216
      device_busy_p90_ms: 0.013536
      latency_ms: 0.013344
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
