apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x56x56x64x3x1x1x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 height=56 width=56 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 117 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20e7c5c1d4f8d03e6f7d8268e54e9dd076b3e4b8cb1ddfcf9d4d0ccb14cf4e6f
  workloadDigest: sha256:b3494310d5da6b6ce4e120c99917c03948cee390a267fafd31307039ed27e685
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11679
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-3x3-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.011679
      device_busy_p10_ms: 0.011582
      device_busy_p90_ms: 0.01184
      latency_ms: 0.117216
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
