apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x128x28x28x128x3x2x1x1x1-convolution-2d-bf16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=128 height=28 width=28 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 120 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:95cf36cf3254da10188e15645b3650afcd8aed800fc1a5fac15c0d6d6a8e8ffc
  workloadDigest: sha256:fffdb948139278fe35c165aba86a6023eb8884a9e75c10ddab40fd559655df49
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 64832
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stride2-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.064832
      device_busy_p10_ms: 0.064512
      device_busy_p90_ms: 0.065216
      latency_ms: 0.12016
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
