apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2x64x55x57x7x7-adaptive-max-pooling-2d-with-indices-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=2 channels=64 height=55 width=57 out_height=7 out_width=7
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:375b5b5f2c22921b960bb13656a7cc659357600a3077df894d80b57054a8c21a
  workloadDigest: sha256:8ea1ac5417921d953ff1aeff8cc7f5ec4fcc709e28b22a862d911b848ef4246b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_indices_bench[nondiv-7x7-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.011456
      device_busy_p10_ms: 0.011296
      device_busy_p90_ms: 0.011872
      latency_ms: 0.011456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
