apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x32x8x128x512x256-sliding-window-attention-packed-batch-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=512 window=256
  description: With the gaps between its launches, a call from Python took 409 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:37c3af9b1b1806ec2baf00e72905e11f73e4f711bba13ae920f732dd0c66c502
  workloadDigest: sha256:cf616e33231efc1990a41ed63ab9caf517e428f44b6ca0e207cded2f7b487eb0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 56799
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-8b-short-w256-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.056799
      device_busy_p10_ms: 0.056417
      device_busy_p90_ms: 0.05728
      latency_ms: 0.408722
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
