apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x32x128-rope-forward-yarn-scaling-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=8192 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:34c14025b1f3fe58ca9e59cfc29c62ce385fb3d2748c3aa56c03c46e0244038b
  workloadDigest: sha256:c7af6efdab38287acb020f83e13fd98145c9ae245870843b9adc4604bb43030a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 59488
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_yarn_bench[yarn-2d-b1-s8k-h32-d128-float16]/tileops
    metrics:
      device_busy_ms: 0.059488
      device_busy_p10_ms: 0.058848
      device_busy_p90_ms: 0.060065
      latency_ms: 0.059488
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
