apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 channels=128 depth=16 height=56 width=56 kernel_d=2 kernel_h=2 kernel_w=2 stride_d=2 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f7de9181113f281f1d07dc442e9f70f823deb2c05e8554ee8a9935221fd21a03
  workloadDigest: sha256:27de8d0068a5e3577a9a78da7b353070032e62c86a15633eb7eec074d55d49c1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 93936
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_bench[c3d-pool2-float16]/torch-ref
    metrics:
      device_busy_ms: 0.0939365
      device_busy_p10_ms: 0.093504
      device_busy_p90_ms: 0.094304
      latency_ms: 0.0939365
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
