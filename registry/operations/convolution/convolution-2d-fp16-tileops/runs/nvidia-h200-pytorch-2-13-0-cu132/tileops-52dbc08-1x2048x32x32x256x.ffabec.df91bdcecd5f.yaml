apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x2048x32x32x256x3x1x12x12x1-convolution-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=2048 height=32 width=32 filters=256 kernel=3 stride=1 padding=12 dilation=12 groups=1
  description: With the gaps between its launches, a call from Python took 99.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6cd4c264a878550097b45d7d99ebe3337fccfc39cf637f2e64ca201e2139755f
  workloadDigest: sha256:4507d6ed79ca0d8afcc6b9998d3c194eef0efb689fd45f1e109cfb3a5d2bbb50
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 88961
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[deeplabv3-aspp-3x3-rate12-float16]/tileops
    metrics:
      device_busy_ms: 0.088961
      device_busy_p10_ms: 0.088576
      device_busy_p90_ms: 0.08944
      latency_ms: 0.099584
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
