apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x64x8x128x2048x1024-sliding-window-attention-packed-batch-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=64 kv_heads=8 head_dim=128 seq_len=2048 window=1024
  description: With the gaps between its launches, a call from Python took 1.04 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:37c3af9b1b1806ec2baf00e72905e11f73e4f711bba13ae920f732dd0c66c502
  workloadDigest: sha256:2290a596ac90a952ac1c3797c58a308ed6e1963dbdeabe6ffa7e7d2dcd35a75c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 96
    latencyNs:
      median: 667987
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-70b-long-w1024-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.667987
      device_busy_p10_ms: 0.667492
      device_busy_p90_ms: 0.668675
      latency_ms: 1.04341
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
