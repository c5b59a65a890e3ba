apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x256x112x112x512x3x1x1x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=256 height=112 width=112 filters=512 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 192 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20e7c5c1d4f8d03e6f7d8268e54e9dd076b3e4b8cb1ddfcf9d4d0ccb14cf4e6f
  workloadDigest: sha256:801492801d8303fa34b40aba9e6b1f327681ff38273a8415f318367ad6a35305
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 79296
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[highres-3x3-s1-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.079296
      device_busy_p10_ms: 0.078818
      device_busy_p90_ms: 0.079842
      latency_ms: 0.191777
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
