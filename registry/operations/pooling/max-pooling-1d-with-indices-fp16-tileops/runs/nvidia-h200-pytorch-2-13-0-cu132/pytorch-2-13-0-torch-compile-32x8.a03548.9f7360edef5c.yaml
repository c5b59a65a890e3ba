apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x80x4096x3x3x0x1x0-max-pooling-1d-with-indices-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 channels=80 length=4096 kernel_l=3 stride_l=3 padding_l=0 dilation=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:855840df59d85ea1eb34fd09c24d7378dd6304e97b3b9446aec59f5a2b07230e
  workloadDigest: sha256:6bc16f8a50912f405b3b4b4afb57727ef1587b0e7c4e27182f7833b108c8038e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16016
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool1d_indices_bench[sincnet-speaker-local-float16]/torch-compile
    metrics:
      device_busy_ms: 0.016016
      device_busy_p10_ms: 0.015872
      device_busy_p90_ms: 0.016384
      latency_ms: 0.016016
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
