apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-fp32-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 channels=64 height=55 width=55 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fac7d776189b915c9f76507f0c26399cbcd9c339809887b272300187a7f93346
  workloadDigest: sha256:25587bcb42fdadd6090dd6188a4fb9c2e55161d9396a394f1b07fa7f87bda93f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 34144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[alexnet-ceil-float32]/torch-ref
    metrics:
      device_busy_ms: 0.034144
      device_busy_p10_ms: 0.033952
      device_busy_p90_ms: 0.034369
      latency_ms: 0.034144
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
