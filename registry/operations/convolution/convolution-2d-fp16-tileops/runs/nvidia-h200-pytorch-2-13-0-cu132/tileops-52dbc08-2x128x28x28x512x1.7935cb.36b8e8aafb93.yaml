apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x128x28x28x512x1x1x0x1x1-convolution-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=128 height=28 width=28 filters=512 kernel=1 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6cd4c264a878550097b45d7d99ebe3337fccfc39cf637f2e64ca201e2139755f
  workloadDigest: sha256:be630db42c502cb1e39d13f1411a945d2d6b3d9ca7dbb80c6e0c26a6ccb3df56
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3808
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[bottleneck-expand-1x1-float16]/tileops
    metrics:
      device_busy_ms: 0.003808
      device_busy_p10_ms: 0.003743
      device_busy_p90_ms: 0.003936
      latency_ms: 0.003808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
