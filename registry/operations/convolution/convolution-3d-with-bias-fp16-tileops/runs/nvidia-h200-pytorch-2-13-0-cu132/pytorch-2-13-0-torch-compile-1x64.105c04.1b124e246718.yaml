apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x64x8x56x56x128x3x2x1x1x1-convolution-3d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=64 depth=8 height=56 width=56 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 785 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:14b0520342f92aac35a99bb7a88f11be208630c013e1b4d5a6197bc869146125
  workloadDigest: sha256:4a1b4a8489e8d2e9332f3fcd55f8d7e66ddb01c562b945960e564497252cc64f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28194
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[video-stage-downsample-k3-s2-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.028194
      device_busy_p10_ms: 0.027904
      device_busy_p90_ms: 0.028544
      latency_ms: 0.78485
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
