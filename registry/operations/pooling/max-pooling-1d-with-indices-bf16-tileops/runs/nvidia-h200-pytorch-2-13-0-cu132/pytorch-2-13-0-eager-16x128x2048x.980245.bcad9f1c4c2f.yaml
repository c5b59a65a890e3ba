apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x128x2048x5x2x2x2x1-max-pooling-1d-with-indices-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=128 length=2048 kernel_l=5 stride_l=2 padding_l=2 dilation=2 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a017837512157109c59c674973623f0fcec50cf9617aec0b3641ae854ef90c17
  workloadDigest: sha256:f8cae36f5f5a39c9527aa78bf8319d851dfd38bbd8afce7e1bf19799685e24bf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 35424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool1d_indices_bench[ecg-cnn-dilated-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.035424
      device_busy_p10_ms: 0.035296
      device_busy_p90_ms: 0.035584
      latency_ms: 0.035424
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
