apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x1x24000x32x7x1x0x1x1-convolution-1d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 22.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e08199255b700dc7b6e3e3d329fedf8c67fa0d339c980b7620db547c4dc5c873
  workloadDigest: sha256:a5680fc3208b2d7f5cc57df5853f2b19d17e98131fbf7290347cedcea8d02e78
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10528
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-bias-float16]/torch
    metrics:
      device_busy_ms: 0.010528
      device_busy_p10_ms: 0.010368
      device_busy_p90_ms: 0.010784
      latency_ms: 0.0219685
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
