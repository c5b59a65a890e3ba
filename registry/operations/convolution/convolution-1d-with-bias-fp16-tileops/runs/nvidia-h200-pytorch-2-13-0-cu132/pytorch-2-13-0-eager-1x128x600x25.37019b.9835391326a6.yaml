apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x128x600x256x10x1x0x1x1-convolution-1d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=128 length=600 filters=256 kernel=10 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 86.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e08199255b700dc7b6e3e3d329fedf8c67fa0d339c980b7620db547c4dc5c873
  workloadDigest: sha256:07602083350f929cb4cb0d69d949fcb8daed58acffa73227bc2ee4453ee6a309
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 20416
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-deep-bias-float16]/torch
    metrics:
      device_busy_ms: 0.0204155
      device_busy_p10_ms: 0.020192
      device_busy_p90_ms: 0.020704
      latency_ms: 0.086544
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
