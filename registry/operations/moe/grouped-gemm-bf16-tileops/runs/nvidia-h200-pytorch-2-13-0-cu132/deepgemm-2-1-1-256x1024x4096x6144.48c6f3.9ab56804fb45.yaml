apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: deepgemm-2-1-1-256x1024x4096x6144-grouped-gemm-bf16-tileops
  title: DeepGEMM 2.1.1 at experts=256 m=1024 n=4096 k=6144
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:66432eebfd57577c27b14febe5075471dc8d29a97a679491cc4ed58898adba51
  workloadDigest: sha256:7debe908ca9881a4f65cf10c833d5fe1ca4f6fb57ec5b612bd01519c0355a3dc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 18493900
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.32
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-up-T=32768]/deepgemm
    metrics:
      device_busy_ms: 18.4939
      device_busy_p10_ms: 18.3536
      device_busy_p90_ms: 18.6996
      latency_ms: 18.4939
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
