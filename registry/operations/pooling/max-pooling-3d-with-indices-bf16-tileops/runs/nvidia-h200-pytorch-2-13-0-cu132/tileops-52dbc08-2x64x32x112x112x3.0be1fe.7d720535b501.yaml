apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x64x32x112x112x3x3x3x2x2x2x1x1x1x1-max-pooling-3d-with-indices-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=64 depth=32 height=112 width=112 kernel_d=3 kernel_h=3 kernel_w=3 stride_d=2 stride_h=2 stride_w=2 padding_d=1 padding_h=1 padding_w=1 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:323f29a8b3bf029aa6b0a1d71287f47228ec57f0088712a4a5e77e3a2a2999b6
  workloadDigest: sha256:ae346cb408191f05bcd018c8e4328e59c484e3b3855afbbcb7bbf1589e09e97d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 331521
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_indices_bench[medicalnet-stem-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.331521
      device_busy_p10_ms: 0.331105
      device_busy_p90_ms: 0.332225
      latency_ms: 0.331521
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
