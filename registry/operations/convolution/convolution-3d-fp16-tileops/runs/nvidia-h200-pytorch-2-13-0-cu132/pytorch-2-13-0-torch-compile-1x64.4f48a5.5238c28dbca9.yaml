apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x64x8x28x28x128x3x1x1x1x32-convolution-3d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=64 depth=8 height=28 width=28 filters=128 kernel=3 stride=1 padding=1 dilation=1 groups=32
  description: With the gaps between its launches, a call from Python took 391 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4804bce84840a79de0e7d59ff750ab878441caea34e7101f9daba01f46fa97fd
  workloadDigest: sha256:fae40078f778f43dc5779f90f1b14d34446424c8bcf45c304149d747c0c5ca06
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 275971
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.26
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[3d-resnext-grouped-k3-float16]/torch-compile
    metrics:
      device_busy_ms: 0.275971
      device_busy_p10_ms: 0.261442
      device_busy_p90_ms: 0.30413
      latency_ms: 0.390913
      n_kernels: 32
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
