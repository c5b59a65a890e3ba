apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x128x28x28x256x3x1x1x1x32-convolution-2d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=128 height=28 width=28 filters=256 kernel=3 stride=1 padding=1 dilation=1 groups=32
  description: With the gaps between its launches, a call from Python took 74.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a0f56d3d40152735c11e527910755fcfcb443d55ec9d2f900e6e0a56af8be7a4
  workloadDigest: sha256:0faf44d98f5e41f4f5235772a4b396676b0ebe97aedfc8513fb9f38490ebf610
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19232
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnext-grouped-3x3-float16]/flaggems
    metrics:
      device_busy_ms: 0.019232
      device_busy_p10_ms: 0.018976
      device_busy_p90_ms: 0.019552
      latency_ms: 0.0741445
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
