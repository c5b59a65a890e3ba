apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x32x32x64x64x64x3x1x1x1x1-convolution-3d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=32 depth=32 height=64 width=64 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 667 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0faf4c3a3586f7790b51d13693219ad4433f8efa026ecc5bb4cc3a5559852f3a
  workloadDigest: sha256:e1e0fdad6eb1065ca151c78a80e6a9f7957dda4318ce94db1537646534d2d7bd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 140736
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[unet-encoder-k3-s1-bias-bfloat16]/torch
    metrics:
      device_busy_ms: 0.140736
      device_busy_p10_ms: 0.139233
      device_busy_p90_ms: 0.141952
      latency_ms: 0.666689
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
