apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x128x600x256x10x1x0x1x1-convolution-1d-with-bias-bf16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=128 length=600 filters=256 kernel=10 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:42bf5cba69664aa63a8796e5c6dda01a8251e073626625c446b65df9139bf21a
  workloadDigest: sha256:36c4f82fbe00fa3a1f4808761bf2a313cddca0fd67075fd9cc6d4cb781ba5a1e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 70496
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-deep-bias-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.070496
      device_busy_p10_ms: 0.069888
      device_busy_p90_ms: 0.071073
      latency_ms: 0.070496
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
