apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x32x56x56x32x3x1x1x1x32-convolution-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=32 height=56 width=56 filters=32 kernel=3 stride=1 padding=1 dilation=1 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6cd4c264a878550097b45d7d99ebe3337fccfc39cf637f2e64ca201e2139755f
  workloadDigest: sha256:1e37b7bafbf35243b5396e9ada88f2f437e76ba920ceaa78d143ba40dee8a28d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2816
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[mobilenetv2-depthwise-float16]/tileops
    metrics:
      device_busy_ms: 0.002816
      device_busy_p10_ms: 0.002752
      device_busy_p90_ms: 0.002945
      latency_ms: 0.002816
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
