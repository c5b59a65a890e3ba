apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-minimum-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7c0eda686bab6caad7f6fde56e74dfe1639e637901ea34b61f091e455cca5844
  workloadDigest: sha256:158938136a5efa54b4b5f67fe1933e71f9bc20405fced9290cd8a21d93dd523a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amin_bench[hidden-state-reduce-float16]/torch
    metrics:
      device_busy_ms: 0.0192
      device_busy_p10_ms: 0.019008
      device_busy_p90_ms: 0.019937
      latency_ms: 0.0192
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
