apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x3x112x112x64x3x2x1x1x1-convolution-2d-with-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=3 height=112 width=112 filters=64 kernel=3 stride=2 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:514be6894ebbb1f0db354b4555b20285442c430233960c13f1f5012a83d61080
  workloadDigest: sha256:2aef31612a49e6312530bffac54083f28d640b8c2222cf302c7bf2e0bdfeaee9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3488
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stem-3x3-s2-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.003488
      device_busy_p10_ms: 0.003392
      device_busy_p90_ms: 0.003615
      latency_ms: 0.003488
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
