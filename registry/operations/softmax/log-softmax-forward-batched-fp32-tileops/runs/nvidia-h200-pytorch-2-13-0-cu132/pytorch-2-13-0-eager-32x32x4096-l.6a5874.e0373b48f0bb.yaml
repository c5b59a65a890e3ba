apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x32x4096-log-softmax-forward-batched-fp32-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:815b76d322690b76d323e89dcd4be8088975de6f871e25005fbf924a66154dbf
  workloadDigest: sha256:163498593f6d69c9b74a858bed5bcebfc85ab58e28715a803cde8d56882103f8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18497
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[attn-weights-4k-float32]/torch
    metrics:
      device_busy_ms: 0.018497
      device_busy_p10_ms: 0.018367
      device_busy_p90_ms: 0.018976
      latency_ms: 0.018497
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
