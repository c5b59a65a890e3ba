apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x1x128-rope-forward-longrope-scaling-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=8192 heads=1 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8fe383aa5007f42f6fe00090f094d1ff433ff5f5720fb12b5a31aac3b677b355
  workloadDigest: sha256:2870552db6a383cce412d18a9545748dd37ed4ce5cd5c3dcf7b7928157d2e2bc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3584
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_rope_longrope_bench[longrope-1d-8k-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003584
      device_busy_p10_ms: 0.003488
      device_busy_p90_ms: 0.003744
      latency_ms: 0.003584
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
