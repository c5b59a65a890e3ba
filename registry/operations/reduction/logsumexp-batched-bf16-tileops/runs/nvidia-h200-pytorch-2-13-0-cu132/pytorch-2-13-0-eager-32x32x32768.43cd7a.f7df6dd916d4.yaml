apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x32x32768-logsumexp-batched-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 rows=32 columns=32768
  description: With the gaps between its launches, a call from Python took 279 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3e25e526476b26c4d0a7230ff2f7515b8a806f90c0917cd45e7afb60df79bfc3
  workloadDigest: sha256:03a017f384a68ef5ec36f597c2eaadf1da6927b9d75279cd36a61fcb894cd910
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 197744
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[attn-weights-32k-bfloat16]/torch
    metrics:
      device_busy_ms: 0.197744
      device_busy_p10_ms: 0.196833
      device_busy_p90_ms: 0.199009
      latency_ms: 0.278577
      n_kernels: 9
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
