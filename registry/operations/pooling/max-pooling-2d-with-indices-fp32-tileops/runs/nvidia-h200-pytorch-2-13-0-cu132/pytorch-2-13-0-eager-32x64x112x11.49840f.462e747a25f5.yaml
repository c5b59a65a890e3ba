apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-fp32-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 channels=64 height=112 width=112 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=1 padding_w=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fac7d776189b915c9f76507f0c26399cbcd9c339809887b272300187a7f93346
  workloadDigest: sha256:d7e0f27654a7e91dc0dd656906fef52c22db389c6431535c1af3fba5592e032d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 134560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[resnet-stem-float32]/torch-ref
    metrics:
      device_busy_ms: 0.13456
      device_busy_p10_ms: 0.134432
      device_busy_p90_ms: 0.134817
      latency_ms: 0.13456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
