apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x128x28x28x128x3x2x1x1x1-convolution-2d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=128 height=28 width=28 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 253 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:54fd910d00a64178e14375976c4d4bb3a324a937dec2d1aacd7ffa71684fbde4
  workloadDigest: sha256:5e3a4aaf4a001dce79b8cf22756b1c2e1b9de579a2e107d9dfe7c30919ae194f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 17824
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stride2-bias-bfloat16]/torch
    metrics:
      device_busy_ms: 0.017824
      device_busy_p10_ms: 0.0176
      device_busy_p90_ms: 0.018081
      latency_ms: 0.252545
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
