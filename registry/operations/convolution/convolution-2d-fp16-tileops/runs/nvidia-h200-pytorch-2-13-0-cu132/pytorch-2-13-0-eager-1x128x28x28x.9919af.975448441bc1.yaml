apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x128x28x28x256x3x1x1x1x32-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=128 height=28 width=28 filters=256 kernel=3 stride=1 padding=1 dilation=1 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9ef4d91ff69ee5614719f9cf04e19450f25a83a6feaf1814c61b45025ccdf9b
  workloadDigest: sha256:0faf44d98f5e41f4f5235772a4b396676b0ebe97aedfc8513fb9f38490ebf610
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19008
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnext-grouped-3x3-float16]/torch
    metrics:
      device_busy_ms: 0.0190075
      device_busy_p10_ms: 0.018848
      device_busy_p90_ms: 0.019264
      latency_ms: 0.0190075
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
