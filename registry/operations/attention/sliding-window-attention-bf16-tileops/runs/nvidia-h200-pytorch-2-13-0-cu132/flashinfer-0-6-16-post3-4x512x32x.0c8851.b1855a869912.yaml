apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4x512x32x128x8x256-sliding-window-attention-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=4 seq_len=512 heads=32 head_dim=128 kv_heads=8 window=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ba7a349222eb28058a34dd7ed52094d01909272d79f3c74d9652afaa4c603495
  workloadDigest: sha256:cfa5208f078ae190e01c32fe61b16316c655a4f255abfb42efb0b0eb5819245c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:37:53.268269Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 41248
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_fwd_bench[llama-8b-short-w256-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.041248
      device_busy_p10_ms: 0.0408
      device_busy_p90_ms: 0.041728
      latency_ms: 0.041248
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
