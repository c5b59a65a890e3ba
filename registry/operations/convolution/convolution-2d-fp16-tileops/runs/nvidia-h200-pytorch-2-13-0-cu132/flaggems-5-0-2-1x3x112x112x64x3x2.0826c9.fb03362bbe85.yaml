apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x3x112x112x64x3x2x1x1x1-convolution-2d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=3 height=112 width=112 filters=64 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 70.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a0f56d3d40152735c11e527910755fcfcb443d55ec9d2f900e6e0a56af8be7a4
  workloadDigest: sha256:4142fe6a64fb72c4e122877dfcb9f62ed9b93e05adb5ff4ee27b9cb555850cfc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13024
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stem-3x3-s2-float16]/flaggems
    metrics:
      device_busy_ms: 0.013024
      device_busy_p10_ms: 0.012768
      device_busy_p90_ms: 0.013312
      latency_ms: 0.070112
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
