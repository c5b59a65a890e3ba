apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x32x32768-log-softmax-forward-batched-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 rows=32 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c6aa557f98d95037389dab0f1c7643ba031e2020a3f17febde7c3084fd5fe5f5
  workloadDigest: sha256:d6f3c8a831f85559aa294a9d7f3faa3917cbc96ab1e59d51f335b8ff4ad1f386
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 61568
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[attn-weights-32k-bfloat16]/torch
    metrics:
      device_busy_ms: 0.061568
      device_busy_p10_ms: 0.061312
      device_busy_p90_ms: 0.062464
      latency_ms: 0.061568
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
