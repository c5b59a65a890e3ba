apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x128x2048x5x2x2x2x1-max-pooling-1d-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=128 length=2048 kernel_l=5 stride_l=2 padding_l=2 dilation=2 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a5145ab8890e939999a5e3346cb8038634136cb5281d97f2a7c74131937e3d47
  workloadDigest: sha256:fcfc3b84d43c3c3486e3c72ac62084b0035fe8d8e2feb4f9351282577b46b237
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9536
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool1d_bench[ecg-cnn-dilated-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.009536
      device_busy_p10_ms: 0.009376
      device_busy_p90_ms: 0.009728
      latency_ms: 0.009536
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
