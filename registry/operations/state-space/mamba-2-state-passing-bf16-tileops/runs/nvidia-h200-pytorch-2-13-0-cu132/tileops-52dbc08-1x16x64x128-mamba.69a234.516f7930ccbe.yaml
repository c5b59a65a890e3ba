apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x16x64x128-mamba-2-state-passing-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 chunks=16 heads=64 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fdd275b0bfa2d7dd77ddefd7b8e0f7c56769b5846dabf650fbc2fbfc6cc206a8
  workloadDigest: sha256:9bc11625211f9201fda1113d5171b898859b58c3ce2f20b81ac96810389a9542
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1984
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.001984
      device_busy_p10_ms: 0.001856
      device_busy_p90_ms: 0.00208
      latency_ms: 0.001984
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
