apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-adaptive-layernorm-gated-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:33d880ae81caf8afb68eff74dd0b08f86c2774370d8aca5903bc666084f895f8
  workloadDigest: sha256:408596aca2aaf7ac1b4ed009b5acda05c13f1b4d2880f56296e1d060282781b3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[llama-8b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.02464
      device_busy_p10_ms: 0.024416
      device_busy_p90_ms: 0.025536
      latency_ms: 0.02464
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
