apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x32x4096-logsumexp-batched-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8c47cc36cfb8a113aa2d81750584a8819bcafd7df1d72fa14a290a296ea8b6ac
  workloadDigest: sha256:c5a8f90a918ca7a03374b098dcce25c1ca36cb3b78b3e881cf209a2679493f52
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10081
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[attn-weights-4k-float16]/torch-compile
    metrics:
      device_busy_ms: 0.010081
      device_busy_p10_ms: 0.010048
      device_busy_p90_ms: 0.010208
      latency_ms: 0.010081
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
