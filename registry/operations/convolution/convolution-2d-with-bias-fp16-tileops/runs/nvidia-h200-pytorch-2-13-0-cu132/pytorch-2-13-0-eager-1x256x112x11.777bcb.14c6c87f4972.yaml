apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x256x112x112x512x3x1x1x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=256 height=112 width=112 filters=512 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 218 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9299819f9bbc00386505a6b48201c440031ed1fae145abec5417a80c356b046
  workloadDigest: sha256:801492801d8303fa34b40aba9e6b1f327681ff38273a8415f318367ad6a35305
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 114625
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[highres-3x3-s1-bias-float16]/torch
    metrics:
      device_busy_ms: 0.114625
      device_busy_p10_ms: 0.113824
      device_busy_p90_ms: 0.115394
      latency_ms: 0.217745
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
