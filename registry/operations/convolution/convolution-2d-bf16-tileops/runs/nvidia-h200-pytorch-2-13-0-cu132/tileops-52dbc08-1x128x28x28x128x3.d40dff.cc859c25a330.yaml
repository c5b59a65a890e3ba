apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x128x28x28x128x3x2x1x1x1-convolution-2d-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=128 height=28 width=28 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 51.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:65497d0cba31bfbc720d205eeed60f7e25b3e81f3380b487d18ec6abc5c2b418
  workloadDigest: sha256:fffdb948139278fe35c165aba86a6023eb8884a9e75c10ddab40fd559655df49
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11104
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stride2-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.011104
      device_busy_p10_ms: 0.011006
      device_busy_p90_ms: 0.011264
      latency_ms: 0.0510075
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
