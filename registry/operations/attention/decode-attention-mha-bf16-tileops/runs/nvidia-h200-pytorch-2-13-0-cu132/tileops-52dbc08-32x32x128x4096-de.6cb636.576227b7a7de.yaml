apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32x128x4096-decode-attention-mha-bf16-tileops
  title: TileOPs 52dbc08 at batch=32 heads=32 head_dim=128 seq_len=4096
  description: With the gaps between its launches, a call from Python took 642 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2fa2c79a0a67d8ec144308fdcbd88b2e0013934dd1f27615387b134a764803c6
  workloadDigest: sha256:797025c35d97763cb9172d09f1508a8c715f18b094a93734558f91ec422716f3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:34.504570Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 156
    latencyNs:
      median: 510625
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_decode_bench[llama-8b-4k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.510625
      device_busy_p10_ms: 0.509442
      device_busy_p90_ms: 0.511811
      latency_ms: 0.642178
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
