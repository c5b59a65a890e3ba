apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=8 channels=64 depth=16 height=112 width=112 kernel_d=1 kernel_h=2 kernel_w=2 stride_d=1 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0b9165dd9aab15c6591650192c8da0bff8e1767f0151024227650edd2cbe794c
  workloadDigest: sha256:a175b546f9972dcf8370a22d0439f5e580220ab0b5b0816bb28fafc0a7902716
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 178
    latencyNs:
      median: 518242
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_indices_bench[c3d-pool1-float16]/torch-ref
    metrics:
      device_busy_ms: 0.518242
      device_busy_p10_ms: 0.51757
      device_busy_p90_ms: 0.518497
      latency_ms: 0.518242
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
