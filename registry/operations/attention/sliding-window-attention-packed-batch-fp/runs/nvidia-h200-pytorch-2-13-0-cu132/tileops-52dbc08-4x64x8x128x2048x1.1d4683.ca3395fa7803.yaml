apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x64x8x128x2048x1024-sliding-window-attention-packed-batch-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=64 kv_heads=8 head_dim=128 seq_len=2048 window=1024
  description: With the gaps between its launches, a call from Python took 1.05 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4e95957578466b64ec31a5ba5d450339664fe191e87e2fb7d8f0808a264cdce8
  workloadDigest: sha256:e2e418f6be18d102e44ffd9add5c507681146956243cf625301906052b688606
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 104
    latencyNs:
      median: 671029
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-70b-long-w1024-float16]/tileops
    metrics:
      device_busy_ms: 0.671029
      device_busy_p10_ms: 0.66986
      device_busy_p90_ms: 0.674404
      latency_ms: 1.04588
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
