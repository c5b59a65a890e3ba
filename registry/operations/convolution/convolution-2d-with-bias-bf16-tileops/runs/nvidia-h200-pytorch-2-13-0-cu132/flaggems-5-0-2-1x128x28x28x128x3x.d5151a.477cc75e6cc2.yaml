apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x128x28x28x128x3x2x1x1x1-convolution-2d-with-bias-bf16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=128 height=28 width=28 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c219b3323068b778439a8411c8c4c12173bf7b62f963334afc76cc81a16d306b
  workloadDigest: sha256:5e3a4aaf4a001dce79b8cf22756b1c2e1b9de579a2e107d9dfe7c30919ae194f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 63968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stride2-bias-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.063968
      device_busy_p10_ms: 0.06368
      device_busy_p90_ms: 0.064448
      latency_ms: 0.063968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
