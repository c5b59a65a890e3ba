apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x1x24000x32x7x1x0x1x1-convolution-1d-bf16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 80.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3a6b4d2364fa4cadcbf0036de07f14756d6f7a0c8f6e3415cb7b3adf8717afd0
  workloadDigest: sha256:8fe67eca50d8541753572116cc407f2fc4392db65f0e3fa8313468c199cf4cb3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24416
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.024416
      device_busy_p10_ms: 0.023583
      device_busy_p90_ms: 0.024896
      latency_ms: 0.080288
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
