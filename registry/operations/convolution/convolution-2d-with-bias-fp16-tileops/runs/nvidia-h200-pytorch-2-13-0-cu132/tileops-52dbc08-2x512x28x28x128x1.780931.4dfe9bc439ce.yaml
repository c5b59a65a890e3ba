apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x512x28x28x128x1x1x0x1x1-convolution-2d-with-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=512 height=28 width=28 filters=128 kernel=1 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:514be6894ebbb1f0db354b4555b20285442c430233960c13f1f5012a83d61080
  workloadDigest: sha256:59a2b9fcd18ad404df5ce155498e8803b8bc43f644b134bc8a5d14bc3048c0d4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[bottleneck-reduce-1x1-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.004944
      device_busy_p10_ms: 0.004736
      device_busy_p90_ms: 0.00512
      latency_ms: 0.004944
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
