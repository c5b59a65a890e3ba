apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x64x8x128x512x256-sliding-window-attention-packed-batch-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=64 kv_heads=8 head_dim=128 seq_len=512 window=256
  description: With the gaps between its launches, a call from Python took 462 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4e95957578466b64ec31a5ba5d450339664fe191e87e2fb7d8f0808a264cdce8
  workloadDigest: sha256:0bc6ba083819e174fa0d6ca0f14afacf99f88c1931267531dd9fa7482e45d8f8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 93153
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-70b-short-w256-float16]/tileops
    metrics:
      device_busy_ms: 0.093153
      device_busy_p10_ms: 0.092671
      device_busy_p90_ms: 0.093729
      latency_ms: 0.462002
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
