apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x512x64x128x8x256-sliding-window-attention-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=512 heads=64 head_dim=128 kv_heads=8 window=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4fb565b3ff349ee4b3d12555799afdeb2678ec50da91b7b33f55bb693fff517a
  workloadDigest: sha256:e53aff90d041cff6876e5b7ba81ac626a46512088639b183dbaaa00e1edea4db
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:37:53.268269Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 39456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_fwd_bench[llama-70b-short-w256-float16]/tileops
    metrics:
      device_busy_ms: 0.039456
      device_busy_p10_ms: 0.039296
      device_busy_p90_ms: 0.039712
      latency_ms: 0.039456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
