apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4x32x8x128x2048x1024-sliding-window-attention-packed-batch-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=2048 window=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:621faf816255af0fdd3fbbf579f6b2a1cb425a6e0a1a8a0e411e1275db17f1da
  workloadDigest: sha256:d7e76d70217fc92e75c455f8e2c96d15c97054348055e22f21c07d19cd86d2c2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 275202
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-8b-long-w1024-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.275202
      device_busy_p10_ms: 0.273698
      device_busy_p90_ms: 0.276578
      latency_ms: 0.275202
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
