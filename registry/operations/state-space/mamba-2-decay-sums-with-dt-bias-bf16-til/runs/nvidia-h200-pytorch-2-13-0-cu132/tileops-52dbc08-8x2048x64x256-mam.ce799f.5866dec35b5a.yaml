apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x2048x64x256-mamba-2-decay-sums-with-dt-bias-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 seq_len=2048 heads=64 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:77256cb8b7ccb79243e4f7da36badf1e9e511b3044007e2fde8265fff456a9f5
  workloadDigest: sha256:aed30b6e04a3f0c2fb35d1477d3420efb460776ac18fe511d2fbfd1c23bc8df9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-1p3b-b8-s2k-dt-bias-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.01488
      device_busy_p10_ms: 0.014784
      device_busy_p90_ms: 0.015008
      latency_ms: 0.01488
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
