apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x2048x7x7x1x1-adaptive-max-pooling-2d-with-indices-fp16-tileops
  title: TileOPs 52dbc08 at batch=8 channels=2048 height=7 width=7 out_height=1 out_width=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:cd2d67a0fc800e47fbb4f020ac212d0e9c5c2025980af6035e19636290dfca6a
  workloadDigest: sha256:c8568d516a2312116e2a7650a0fbee6ac92228b8e4f6e21d1b0cb373cb686467
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_indices_bench[global-1x1-float16]/tileops
    metrics:
      device_busy_ms: 0.01328
      device_busy_p10_ms: 0.013121
      device_busy_p90_ms: 0.013504
      latency_ms: 0.01328
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
