apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x3x112x112x64x3x2x1x1x1-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=3 height=112 width=112 filters=64 kernel=3 stride=2 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9ef4d91ff69ee5614719f9cf04e19450f25a83a6feaf1814c61b45025ccdf9b
  workloadDigest: sha256:4142fe6a64fb72c4e122877dfcb9f62ed9b93e05adb5ff4ee27b9cb555850cfc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stem-3x3-s2-float16]/torch
    metrics:
      device_busy_ms: 0.006464
      device_busy_p10_ms: 0.006335
      device_busy_p90_ms: 0.006752
      latency_ms: 0.006464
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
