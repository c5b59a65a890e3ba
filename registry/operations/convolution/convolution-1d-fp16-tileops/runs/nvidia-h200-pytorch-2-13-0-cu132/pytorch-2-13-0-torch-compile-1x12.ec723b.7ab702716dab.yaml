apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x128x600x256x10x1x0x1x1-convolution-1d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=128 length=600 filters=256 kernel=10 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 67.7 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:501b6a29a1ac008c9d9c14224081825fad6f9168b9fa5c6db9cf9d9a8a07898f
  workloadDigest: sha256:1644f06f773f1b456c3abf79e5f49bb3bd00f727358240843be49c7e81c64efd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16976
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-deep-float16]/torch-compile
    metrics:
      device_busy_ms: 0.016976
      device_busy_p10_ms: 0.016768
      device_busy_p90_ms: 0.017184
      latency_ms: 0.067728
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
