apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x8192x4096x6144-grouped-gemm-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 m=8192 n=4096 k=6144
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7964afabde7b092a371a87f88061a73f5e422905fb8ab97fc77d81137df13aba
  workloadDigest: sha256:4c5aaecce3dc49ca5a7fea172df8bf2a36aece37c9b98a657a5672c6d44df31d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 151963000
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.13
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-up-T=262144]/tileops
    metrics:
      device_busy_ms: 151.963
      device_busy_p10_ms: 150.53
      device_busy_p90_ms: 160.991
      latency_ms: 151.963
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
