apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x16x64x8192-mamba-2-state-passing-with-initial-states-fp32-tileops
  title: TileOPs 52dbc08 at batch=1 chunks=16 heads=64 state_dim=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d634183d30c16cbb1387d9890fc89d731dbc7ca865af8fa297fe99f1a4580c05
  workloadDigest: sha256:3a86a65ff539bb2c682e04ecf992ab3039e8dc468837493c153bd632ef175334
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21952
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-flat-init-states-float32]/tileops
    metrics:
      device_busy_ms: 0.021952
      device_busy_p10_ms: 0.021697
      device_busy_p90_ms: 0.022721
      latency_ms: 0.021952
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
