apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-log-softmax-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5578b11598bc806d522812106fe1cf1ad78a9725889c0c6d29f8fc314086b5d9
  workloadDigest: sha256:57fac6c1378a12cb020cc37de423fe9c28c59efdd32026afbfb903c3d9523236
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22848
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-bfloat16]/torch
    metrics:
      device_busy_ms: 0.022848
      device_busy_p10_ms: 0.022624
      device_busy_p90_ms: 0.023264
      latency_ms: 0.022848
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
