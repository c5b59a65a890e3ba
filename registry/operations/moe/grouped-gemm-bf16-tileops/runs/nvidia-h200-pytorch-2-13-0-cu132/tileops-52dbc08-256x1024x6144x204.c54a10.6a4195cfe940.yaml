apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x1024x6144x2048-grouped-gemm-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 m=1024 n=6144 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7964afabde7b092a371a87f88061a73f5e422905fb8ab97fc77d81137df13aba
  workloadDigest: sha256:0e17a0da2abdd99b955f969ebfee149e9ed22ec3fd86ee246494cd33ca91d5de
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 9655480
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-down-T=32768]/tileops
    metrics:
      device_busy_ms: 9.65548
      device_busy_p10_ms: 9.55614
      device_busy_p90_ms: 9.66993
      latency_ms: 9.65548
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
