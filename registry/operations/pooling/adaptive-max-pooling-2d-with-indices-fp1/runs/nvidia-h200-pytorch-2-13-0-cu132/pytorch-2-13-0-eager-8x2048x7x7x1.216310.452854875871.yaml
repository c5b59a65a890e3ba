apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-8x2048x7x7x1x1-adaptive-max-pooling-2d-with-indices-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=8 channels=2048 height=7 width=7 out_height=1 out_width=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3080aad027e9c184223e354d589e537a5a5db4e4837ad14f04b1136f02f3238f
  workloadDigest: sha256:c8568d516a2312116e2a7650a0fbee6ac92228b8e4f6e21d1b0cb373cb686467
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 44944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_indices_bench[global-1x1-float16]/torch-ref
    metrics:
      device_busy_ms: 0.0449445
      device_busy_p10_ms: 0.044512
      device_busy_p90_ms: 0.045345
      latency_ms: 0.0449445
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
