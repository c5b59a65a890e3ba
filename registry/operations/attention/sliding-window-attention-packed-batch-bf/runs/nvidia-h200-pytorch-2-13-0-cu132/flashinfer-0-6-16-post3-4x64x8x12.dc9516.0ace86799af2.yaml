apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4x64x8x128x512x256-sliding-window-attention-packed-batch-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=4 heads=64 kv_heads=8 head_dim=128 seq_len=512 window=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:621faf816255af0fdd3fbbf579f6b2a1cb425a6e0a1a8a0e411e1275db17f1da
  workloadDigest: sha256:d43b1756d1fc20948881cc194cf1d5d66079f228f23665a2dc6cb9e13b197a1b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 68784
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-70b-short-w256-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.0687845
      device_busy_p10_ms: 0.068192
      device_busy_p90_ms: 0.069536
      latency_ms: 0.0687845
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
