apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-128x1024x5120x8192-grouped-gemm-bf16-tileops
  title: TileOPs 52dbc08 at experts=128 m=1024 n=5120 k=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7964afabde7b092a371a87f88061a73f5e422905fb8ab97fc77d81137df13aba
  workloadDigest: sha256:bf320e2e4d2c8249ee32b114e6502a0636178a8317d7558cc2a44394901c327e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 15360700
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[Llama4-128E-down-T=131072]/tileops
    metrics:
      device_busy_ms: 15.3607
      device_busy_p10_ms: 15.2185
      device_busy_p90_ms: 15.4055
      latency_ms: 15.3607
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
