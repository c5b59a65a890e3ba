apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2x512x28x28x128x1x1x0x1x1-convolution-2d-fp16-tileops
  title: FlagGems 5.0.2 at batch=2 channels=512 height=28 width=28 filters=128 kernel=1 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 84.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a0f56d3d40152735c11e527910755fcfcb443d55ec9d2f900e6e0a56af8be7a4
  workloadDigest: sha256:2a352db50b8791c45eb91feaaee9ad0852923236b4026314c48e3d2aacb60b4a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26368
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[bottleneck-reduce-1x1-float16]/flaggems
    metrics:
      device_busy_ms: 0.026368
      device_busy_p10_ms: 0.026176
      device_busy_p90_ms: 0.026655
      latency_ms: 0.084816
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
