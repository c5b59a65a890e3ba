apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-logsumexp-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 251 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3b45014d2a181fae542eb1950a69d86f1e886abeb95d2d7106d976b92836e09e
  workloadDigest: sha256:37b4161f01434dbf1665541106dd7a03346e126cab9d85ca31fc18cc0ccea8b3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 46848
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[lm-head-logits-bfloat16]/torch
    metrics:
      device_busy_ms: 0.0468485
      device_busy_p10_ms: 0.046432
      device_busy_p90_ms: 0.047519
      latency_ms: 0.251024
      n_kernels: 9
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
