apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-fp32-tileops
  title: FlagGems 5.0.2 at batch=32 channels=64 height=55 width=55 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7f6628b77db9ebf038fb99f6c168f14e0e5651670ac3f87d7ad129ff32656de8
  workloadDigest: sha256:25587bcb42fdadd6090dd6188a4fb9c2e55161d9396a394f1b07fa7f87bda93f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22848
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[alexnet-ceil-float32]/flaggems
    metrics:
      device_busy_ms: 0.0228475
      device_busy_p10_ms: 0.022656
      device_busy_p90_ms: 0.023359
      latency_ms: 0.0228475
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
