apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x8192x4x64x64x64-gated-linear-attention-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=8192 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 376 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:625fddba1a10b03c527562166d6e55f8e58eab55ce0c4b1c3fb4ac98e8094b02
  workloadDigest: sha256:d6e573b914c2704f76e6c37adf69fe5ff7b2b179f6e3b2801bde8694b7c5636c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 312736
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-noinit-b2-s8k-h4-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.312736
      device_busy_p10_ms: 0.311937
      device_busy_p90_ms: 0.314019
      latency_ms: 0.376321
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
