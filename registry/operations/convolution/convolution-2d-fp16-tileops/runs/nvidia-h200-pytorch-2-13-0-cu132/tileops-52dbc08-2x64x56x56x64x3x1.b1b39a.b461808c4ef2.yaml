apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x64x56x56x64x3x1x1x1x1-convolution-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=64 height=56 width=56 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 53.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6cd4c264a878550097b45d7d99ebe3337fccfc39cf637f2e64ca201e2139755f
  workloadDigest: sha256:d9c017b3795941023c2571f9dabc06817a6e7468913939497010ee0dbd6994de
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12992
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-3x3-float16]/tileops
    metrics:
      device_busy_ms: 0.012992
      device_busy_p10_ms: 0.012895
      device_busy_p90_ms: 0.01312
      latency_ms: 0.0532645
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
