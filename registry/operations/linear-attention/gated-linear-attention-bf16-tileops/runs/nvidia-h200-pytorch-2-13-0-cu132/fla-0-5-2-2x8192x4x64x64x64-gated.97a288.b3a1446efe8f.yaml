apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x8192x4x64x64x64-gated-linear-attention-bf16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=8192 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 348 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9e85d509683100d9d033a0a2dfdfca1de21171096706986c52d6331066fc14b7
  workloadDigest: sha256:47cabe8b71f85a9cd12baa0b6ee90065ab1d306ec1d82eb874f38543803be1cd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 220000
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-noinit-b2-s8k-h4-d64-bfloat16]/fla
    metrics:
      device_busy_ms: 0.22
      device_busy_p10_ms: 0.21904
      device_busy_p90_ms: 0.221504
      latency_ms: 0.347617
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
