apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x64x56x56x128x5x1x2x1x1-convolution-2d-with-bias-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=64 height=56 width=56 filters=128 kernel=5 stride=1 padding=2 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6cfc9b56267b671d54a59204788b42a689a72499ac82532313e6f65c000acd13
  workloadDigest: sha256:ab945545f28ab885f4d80d0409bd160765de89e27319215000b3393d2e26450f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 201697
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[midres-5x5-s1-bias-float16]/flaggems
    metrics:
      device_busy_ms: 0.201697
      device_busy_p10_ms: 0.199841
      device_busy_p90_ms: 0.204416
      latency_ms: 0.201697
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
