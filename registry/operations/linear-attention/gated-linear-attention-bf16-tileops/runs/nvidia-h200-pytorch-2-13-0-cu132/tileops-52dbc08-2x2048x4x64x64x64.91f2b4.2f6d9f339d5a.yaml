apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x2048x4x64x64x64-gated-linear-attention-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=2048 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 180 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5bd0ca16cd4e8a06e731359982e880955a33c45e61deeaa0284725a5d392f205
  workloadDigest: sha256:1242d27cffc17471865779997d051ee8d5a46f2adec520e30969f3a47822e686
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 96976
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-noinit-b2-s2k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0969765
      device_busy_p10_ms: 0.093856
      device_busy_p90_ms: 0.098624
      latency_ms: 0.180017
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
