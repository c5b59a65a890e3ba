apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: deepgemm-2-1-1-128x1024x5120x8192-grouped-gemm-bf16-tileops
  title: DeepGEMM 2.1.1 at experts=128 m=1024 n=5120 k=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:66432eebfd57577c27b14febe5075471dc8d29a97a679491cc4ed58898adba51
  workloadDigest: sha256:bf320e2e4d2c8249ee32b114e6502a0636178a8317d7558cc2a44394901c327e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 15533600
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[Llama4-128E-down-T=131072]/deepgemm
    metrics:
      device_busy_ms: 15.5336
      device_busy_p10_ms: 15.4644
      device_busy_p90_ms: 15.6549
      latency_ms: 15.5336
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
