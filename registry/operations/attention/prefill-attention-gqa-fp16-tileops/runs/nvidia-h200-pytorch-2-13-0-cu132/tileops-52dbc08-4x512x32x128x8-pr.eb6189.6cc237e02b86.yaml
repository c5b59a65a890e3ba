apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x512x32x128x8-prefill-attention-gqa-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 seq_len=512 heads=32 head_dim=128 kv_heads=8
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c748c4dfcd749ac30bc421b287998d85563bf0799a6aea571055143feb9a291d
  workloadDigest: sha256:c16e1e19b7f2eafb3ec7ca2a134a5f42848a2e9d6d936061689f79ffea6b7dd9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37008
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_fwd_bench[llama-8b-short-float16]/tileops
    metrics:
      device_busy_ms: 0.0370075
      device_busy_p10_ms: 0.036672
      device_busy_p90_ms: 0.037696
      latency_ms: 0.0370075
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
