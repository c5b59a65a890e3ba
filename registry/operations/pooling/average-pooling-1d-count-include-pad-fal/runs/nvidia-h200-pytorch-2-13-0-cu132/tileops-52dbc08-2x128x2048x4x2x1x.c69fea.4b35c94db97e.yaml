apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x128x2048x4x2x1x1-average-pooling-1d-count-include-pad-false-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=128 length=2048 kernel_l=4 stride_l=2 padding_l=1 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0f3de2a1ceade4d47074d90b0769ec254b0295c6ba4f0a5e12db88eaebe4909a
  workloadDigest: sha256:696599843ff1a2004147723eeb41ac6f8d425de19bcf701406aefe44c8da90fc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.14
  sourceNative:
    source: tileops
    externalId: test_avg_pool1d_bench[ceil-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003456
      device_busy_p10_ms: 0.003391
      device_busy_p90_ms: 0.003552
      latency_ms: 0.003456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
