apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x64x56x56x128x5x1x2x1x1-convolution-2d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=64 height=56 width=56 filters=128 kernel=5 stride=1 padding=2 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 255 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a0f56d3d40152735c11e527910755fcfcb443d55ec9d2f900e6e0a56af8be7a4
  workloadDigest: sha256:d7d56be2ae7c51f69af182256560f4400e6b2245940130b9dc902379cd185db7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 202241
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[midres-5x5-s1-float16]/flaggems
    metrics:
      device_busy_ms: 0.202241
      device_busy_p10_ms: 0.200833
      device_busy_p90_ms: 0.204385
      latency_ms: 0.254992
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
