apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: deepgemm-2-1-1-256x4096x4096x6144-grouped-gemm-bf16-tileops
  title: DeepGEMM 2.1.1 at experts=256 m=4096 n=4096 k=6144
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:66432eebfd57577c27b14febe5075471dc8d29a97a679491cc4ed58898adba51
  workloadDigest: sha256:9d7de654b9b3c9390dcfeaf20dc4a270bbb5a675801cd670595075510aad25e4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 75139700
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-up-T=131072]/deepgemm
    metrics:
      device_busy_ms: 75.1397
      device_busy_p10_ms: 74.7062
      device_busy_p90_ms: 81.9063
      latency_ms: 75.1397
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
