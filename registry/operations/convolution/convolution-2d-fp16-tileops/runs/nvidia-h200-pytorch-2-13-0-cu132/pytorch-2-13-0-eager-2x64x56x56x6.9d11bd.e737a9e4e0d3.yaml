apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2x64x56x56x64x3x1x1x1x1-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=2 channels=64 height=56 width=56 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 52.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9ef4d91ff69ee5614719f9cf04e19450f25a83a6feaf1814c61b45025ccdf9b
  workloadDigest: sha256:d9c017b3795941023c2571f9dabc06817a6e7468913939497010ee0dbd6994de
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-3x3-float16]/torch
    metrics:
      device_busy_ms: 0.014688
      device_busy_p10_ms: 0.014527
      device_busy_p90_ms: 0.014847
      latency_ms: 0.052496
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
