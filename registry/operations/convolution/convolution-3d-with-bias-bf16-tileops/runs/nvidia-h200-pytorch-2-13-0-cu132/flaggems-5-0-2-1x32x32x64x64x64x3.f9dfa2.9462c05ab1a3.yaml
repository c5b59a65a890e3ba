apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x32x32x64x64x64x3x1x1x1x1-convolution-3d-with-bias-bf16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=32 depth=32 height=64 width=64 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b43f2bae97e7a4069c71bac79ce734cb5a90fa8769f64caf1b062be44890e490
  workloadDigest: sha256:e1e0fdad6eb1065ca151c78a80e6a9f7957dda4318ce94db1537646534d2d7bd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 316064
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[unet-encoder-k3-s1-bias-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.316064
      device_busy_p10_ms: 0.315649
      device_busy_p90_ms: 0.316576
      latency_ms: 0.316064
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
