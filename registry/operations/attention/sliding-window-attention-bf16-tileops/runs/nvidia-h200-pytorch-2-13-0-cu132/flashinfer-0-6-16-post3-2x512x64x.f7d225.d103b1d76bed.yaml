apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2x512x64x128x8x256-sliding-window-attention-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=2 seq_len=512 heads=64 head_dim=128 kv_heads=8 window=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ba7a349222eb28058a34dd7ed52094d01909272d79f3c74d9652afaa4c603495
  workloadDigest: sha256:5eaa325b47ca9a1f106b72e3709ade1c3d334a96f81b49fdb5526aa890366490
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:37:53.268269Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 40896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_fwd_bench[llama-70b-short-w256-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.040896
      device_busy_p10_ms: 0.040416
      device_busy_p90_ms: 0.041312
      latency_ms: 0.040896
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
