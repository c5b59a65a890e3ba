apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-512x1024x2048x4096-grouped-gemm-bf16-tileops
  title: TileOPs 52dbc08 at experts=512 m=1024 n=2048 k=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7964afabde7b092a371a87f88061a73f5e422905fb8ab97fc77d81137df13aba
  workloadDigest: sha256:5c06a716cf4e1f7246336f8af734367fbcd1132c6a8f5a63caf51c586ace7022
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 12597700
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[qwen3.5-397B-up-T52429]/tileops
    metrics:
      device_busy_ms: 12.5977
      device_busy_p10_ms: 12.4365
      device_busy_p90_ms: 12.6738
      latency_ms: 12.5977
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
