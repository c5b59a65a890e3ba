apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x32x8x128x2048x1024-sliding-window-attention-packed-batch-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=2048 window=1024
  description: With the gaps between its launches, a call from Python took 722 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:37c3af9b1b1806ec2baf00e72905e11f73e4f711bba13ae920f732dd0c66c502
  workloadDigest: sha256:d7e76d70217fc92e75c455f8e2c96d15c97054348055e22f21c07d19cd86d2c2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 144
    latencyNs:
      median: 350500
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-8b-long-w1024-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.3505
      device_busy_p10_ms: 0.350017
      device_busy_p90_ms: 0.351106
      latency_ms: 0.721653
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
