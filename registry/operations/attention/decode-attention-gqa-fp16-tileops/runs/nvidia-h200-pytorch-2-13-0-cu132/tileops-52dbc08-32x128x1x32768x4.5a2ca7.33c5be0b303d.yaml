apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x128x1x32768x4-decode-attention-gqa-fp16-tileops
  title: TileOPs 52dbc08 at heads=32 head_dim=128 batch=1 seq_len=32768 kv_heads=4
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8cfbe9c4043c6af623ad36cf07c156ca8223c0718de075afffaa2466449ba5bb
  workloadDigest: sha256:7ca0ccbdefdcc2e967b4b3283f5f93aab59bf87a81ea0fe809d0691fbef131db
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:35:20.866033Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_decode_bench[qwen3-30b-a3b-bs1-32k-float16]/tileops
    metrics:
      device_busy_ms: 0.0283205
      device_busy_p10_ms: 0.027872
      device_busy_p90_ms: 0.029184
      latency_ms: 0.0296325
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
