apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x2048x6144x2048-grouped-gemm-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 m=2048 n=6144 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7964afabde7b092a371a87f88061a73f5e422905fb8ab97fc77d81137df13aba
  workloadDigest: sha256:35181f5d89fe559460ed81e686ae2318104623eb6f9fafecbda4c2bf3ede4319
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 19161300
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.26
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-down-T=65536]/tileops
    metrics:
      device_busy_ms: 19.1613
      device_busy_p10_ms: 19.1296
      device_busy_p90_ms: 19.2744
      latency_ms: 19.1613
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
