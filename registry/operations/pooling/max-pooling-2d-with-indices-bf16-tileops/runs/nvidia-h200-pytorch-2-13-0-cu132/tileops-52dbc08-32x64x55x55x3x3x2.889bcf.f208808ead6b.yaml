apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-bf16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=64 height=55 width=55 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:30e8828ed28ff8ae26623ece337096d27bf7939524da03fdec0c68fc43bdf044
  workloadDigest: sha256:54258ad5c4af63b1dfbcf6ba3b3eceef84981eaf24faadcf5ecdc2a4ce5f85d2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23711
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[alexnet-ceil-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.023711
      device_busy_p10_ms: 0.023584
      device_busy_p90_ms: 0.023904
      latency_ms: 0.023711
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
