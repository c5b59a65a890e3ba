apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x3x16x112x112x64x3x1x1x1x1-convolution-3d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=3 depth=16 height=112 width=112 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 339 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:db4cec8cf192fbcfd98f47c1412d9cc8948a297d10c2f20a26e1f54a23ae0485
  workloadDigest: sha256:a0e5ffef9cd396e4b49d6566568e0d012e8c197aa8a776a99136aa42af882752
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 114784
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[r3d-stem-k3-s1-float16]/torch
    metrics:
      device_busy_ms: 0.114784
      device_busy_p10_ms: 0.114464
      device_busy_p90_ms: 0.115231
      latency_ms: 0.33896
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
