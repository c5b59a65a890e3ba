apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x64x56x56x128x5x1x2x1x1-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=64 height=56 width=56 filters=128 kernel=5 stride=1 padding=2 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 67.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9ef4d91ff69ee5614719f9cf04e19450f25a83a6feaf1814c61b45025ccdf9b
  workloadDigest: sha256:d7d56be2ae7c51f69af182256560f4400e6b2245940130b9dc902379cd185db7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19520
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[midres-5x5-s1-float16]/torch
    metrics:
      device_busy_ms: 0.01952
      device_busy_p10_ms: 0.019295
      device_busy_p90_ms: 0.019775
      latency_ms: 0.067041
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
