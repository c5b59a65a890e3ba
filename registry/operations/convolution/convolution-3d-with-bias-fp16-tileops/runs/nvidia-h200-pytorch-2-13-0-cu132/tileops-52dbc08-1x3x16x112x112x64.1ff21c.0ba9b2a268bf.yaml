apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x3x16x112x112x64x3x1x1x1x1-convolution-3d-with-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=3 depth=16 height=112 width=112 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:516db01951f0ca5b2d787db6027a06d559d30d8a464dff5bba1f7293d6cf1510
  workloadDigest: sha256:ffd5c016d73a31c11d89062a3b88157974dc58fa24486105cf58a7847c86cbeb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[r3d-stem-k3-s1-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.022944
      device_busy_p10_ms: 0.022752
      device_busy_p90_ms: 0.023168
      latency_ms: 0.022944
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
