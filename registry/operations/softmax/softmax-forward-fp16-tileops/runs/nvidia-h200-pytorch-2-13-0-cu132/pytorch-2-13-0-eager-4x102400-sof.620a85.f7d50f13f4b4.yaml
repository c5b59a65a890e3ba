apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-softmax-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8969a7499e651bdd162e8135b8cb19fb44224c0933e58c8184a02836a569e64a
  workloadDigest: sha256:b3f44274e044655d78318710fdee8271d838c984ab58da25032e524b35ba582e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 32928
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-float16]/torch
    metrics:
      device_busy_ms: 0.032928
      device_busy_p10_ms: 0.032736
      device_busy_p90_ms: 0.033345
      latency_ms: 0.032928
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
