apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x16384x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=16384 heads=4 key_dim=64 value_dim=64 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:67fcfa2417158d1400851d12c211f33b4a777b15b12e18a19a86f18fba5f6f8f
  workloadDigest: sha256:7606761373782fd726980547c7888c9a9c1d8d0500e4bbce5748f548fee29c4a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 138
    latencyNs:
      median: 617506
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s16k-h4-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.617506
      device_busy_p10_ms: 0.616322
      device_busy_p90_ms: 0.619585
      latency_ms: 0.632354
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
