apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x64x55x57x7x7-adaptive-average-pooling-2d-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=64 height=55 width=57 out_height=7 out_width=7
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6d73cedf054b0c602970d7d127a1f9ec1362b6206ac17fa0888927f09b4d2b6e
  workloadDigest: sha256:586f1e4a749dae0c5d6f0aefd40f0b8fd5896b9808ea88c92044d823601209e3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_avg_pool2d_bench[nondiv-7x7-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.006592
      device_busy_p10_ms: 0.006464
      device_busy_p90_ms: 0.006752
      latency_ms: 0.006592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
