apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x2048x64x128x8-prefill-attention-gqa-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=1 seq_len=2048 heads=64 head_dim=128 kv_heads=8
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:468577526edf576c9c1d2e9c2aac9b46c301a5c34ca43e6058ed7b28c18e2580
  workloadDigest: sha256:b4c3bcfc93313a646430a2e2ecea19b26d386f6407d576522b7823cd0a5d654c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 160256
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_fwd_bench[llama-70b-long-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.160256
      device_busy_p10_ms: 0.15856
      device_busy_p90_ms: 0.161728
      latency_ms: 0.160256
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
