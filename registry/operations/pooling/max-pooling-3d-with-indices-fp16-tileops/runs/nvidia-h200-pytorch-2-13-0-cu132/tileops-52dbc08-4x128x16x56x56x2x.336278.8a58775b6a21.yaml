apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=128 depth=16 height=56 width=56 kernel_d=2 kernel_h=2 kernel_w=2 stride_d=2 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:91199c24e9aae28404b29cf3a1cba38d19f663c0f551dc97687b8a126f6d0b8a
  workloadDigest: sha256:e7e9f8ac7a244056a291bf48ec447a885cf8e6cd40cd7bfb376458835a0b4c14
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 58880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_indices_bench[c3d-pool2-float16]/tileops
    metrics:
      device_busy_ms: 0.05888
      device_busy_p10_ms: 0.058688
      device_busy_p90_ms: 0.059105
      latency_ms: 0.05888
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
