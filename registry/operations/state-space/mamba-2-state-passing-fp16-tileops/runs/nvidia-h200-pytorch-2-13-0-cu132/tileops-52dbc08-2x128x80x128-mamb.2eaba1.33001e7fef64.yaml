apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x128x80x128-mamba-2-state-passing-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 chunks=128 heads=80 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:299353aa4e9f66b5a1d11c73f3da8159ae774ed048e871c0e2bb55e5bd249a5a
  workloadDigest: sha256:d466b69cbd3f7bcb560ba88051a494f072197f952eda506496955896707ed3b0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-2p7b-b2-s32k-dstate-float16]/tileops
    metrics:
      device_busy_ms: 0.010592
      device_busy_p10_ms: 0.010432
      device_busy_p90_ms: 0.010816
      latency_ms: 0.010592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
