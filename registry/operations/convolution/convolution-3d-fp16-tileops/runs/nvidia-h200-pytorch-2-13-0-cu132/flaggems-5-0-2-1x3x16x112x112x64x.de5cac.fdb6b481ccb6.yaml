apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x3x16x112x112x64x3x1x1x1x1-convolution-3d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=3 depth=16 height=112 width=112 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 195 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3197f2caa246ac1aa1166e73b554e67bce3d4315ad813cea2aa9b6a3045b9d5c
  workloadDigest: sha256:a0e5ffef9cd396e4b49d6566568e0d012e8c197aa8a776a99136aa42af882752
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 85841
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[r3d-stem-k3-s1-float16]/flaggems
    metrics:
      device_busy_ms: 0.085841
      device_busy_p10_ms: 0.085537
      device_busy_p90_ms: 0.086209
      latency_ms: 0.194721
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
