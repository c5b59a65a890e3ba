apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x64x8x56x56x128x3x2x1x1x1-convolution-3d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=64 depth=8 height=56 width=56 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 322 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:db4cec8cf192fbcfd98f47c1412d9cc8948a297d10c2f20a26e1f54a23ae0485
  workloadDigest: sha256:f04afbe1537d557526465abe108d088a0443508f0dbe77295a7242bfb79d50a0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26432
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[video-stage-downsample-k3-s2-float16]/torch
    metrics:
      device_busy_ms: 0.026432
      device_busy_p10_ms: 0.026176
      device_busy_p90_ms: 0.026687
      latency_ms: 0.321873
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
