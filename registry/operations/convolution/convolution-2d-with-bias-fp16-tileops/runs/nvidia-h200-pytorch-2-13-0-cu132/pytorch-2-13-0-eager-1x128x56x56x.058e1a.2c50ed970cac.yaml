apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x128x56x56x256x5x2x2x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=128 height=56 width=56 filters=256 kernel=5 stride=2 padding=2 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 359 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9299819f9bbc00386505a6b48201c440031ed1fae145abec5417a80c356b046
  workloadDigest: sha256:c19154b1ca1c84364b22a551707483869fd084a6e3e60195679cd7ae96abbd3c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stage-transition-5x5-s2-bias-float16]/torch
    metrics:
      device_busy_ms: 0.0286875
      device_busy_p10_ms: 0.028479
      device_busy_p90_ms: 0.029056
      latency_ms: 0.359041
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
