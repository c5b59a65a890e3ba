apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x2048x64x128x8-prefill-attention-gqa-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=2048 heads=64 head_dim=128 kv_heads=8
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c748c4dfcd749ac30bc421b287998d85563bf0799a6aea571055143feb9a291d
  workloadDigest: sha256:eff8112fc290f46987cf4e12815de0b0b0f0e4af757efbbec7b1189321453a16
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 162208
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_fwd_bench[llama-70b-long-float16]/tileops
    metrics:
      device_busy_ms: 0.162208
      device_busy_p10_ms: 0.161216
      device_busy_p90_ms: 0.163457
      latency_ms: 0.162208
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
