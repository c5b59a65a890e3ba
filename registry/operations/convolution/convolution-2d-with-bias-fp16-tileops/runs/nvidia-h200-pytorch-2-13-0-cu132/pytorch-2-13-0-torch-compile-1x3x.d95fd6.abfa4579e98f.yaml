apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x3x112x112x64x3x2x1x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=3 height=112 width=112 filters=64 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 131 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20e7c5c1d4f8d03e6f7d8268e54e9dd076b3e4b8cb1ddfcf9d4d0ccb14cf4e6f
  workloadDigest: sha256:2aef31612a49e6312530bffac54083f28d640b8c2222cf302c7bf2e0bdfeaee9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9536
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stem-3x3-s2-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.009536
      device_busy_p10_ms: 0.009408
      device_busy_p90_ms: 0.00976
      latency_ms: 0.131488
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
