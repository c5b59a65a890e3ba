apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x256x8x16x16x256x3x1x6x6x1-convolution-3d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=256 depth=8 height=16 width=16 filters=256 kernel=3 stride=1 padding=6 dilation=6 groups=1
  description: With the gaps between its launches, a call from Python took 313 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:db4cec8cf192fbcfd98f47c1412d9cc8948a297d10c2f20a26e1f54a23ae0485
  workloadDigest: sha256:ed8a160de2551c0c2a4d1f608b1d457558a7697ac0ddfa338686e0161db9a1e7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37633
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[3d-unet-aspp-3x3x3-rate6-float16]/torch
    metrics:
      device_busy_ms: 0.037633
      device_busy_p10_ms: 0.037376
      device_busy_p90_ms: 0.03792
      latency_ms: 0.313441
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
