apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x2048x32x128x8x1024-sliding-window-attention-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=2048 heads=32 head_dim=128 kv_heads=8 window=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7cae5fe187c01d34fd3ae907389187377c8cbd37a5d1a6b9ace2ea37dc128810
  workloadDigest: sha256:0e78193d598a7fac8afdd73c143579316d3bab2a9052fbd70ad9e84d40bbaace
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:37:53.268269Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 151089
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_fwd_bench[llama-8b-long-w1024-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.151089
      device_busy_p10_ms: 0.150432
      device_busy_p90_ms: 0.151904
      latency_ms: 0.151089
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
