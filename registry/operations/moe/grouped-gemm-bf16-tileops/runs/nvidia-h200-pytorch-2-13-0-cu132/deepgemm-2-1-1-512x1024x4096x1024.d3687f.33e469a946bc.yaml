apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: deepgemm-2-1-1-512x1024x4096x1024-grouped-gemm-bf16-tileops
  title: DeepGEMM 2.1.1 at experts=512 m=1024 n=4096 k=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:66432eebfd57577c27b14febe5075471dc8d29a97a679491cc4ed58898adba51
  workloadDigest: sha256:c2ddb01b4f3b29a7ba51f612b4d1098734ce2ed16cd4cf957268e57a0bba027b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 15
    latencyNs:
      median: 6732190
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[qwen3.5-397B-down-T52429]/deepgemm
    metrics:
      device_busy_ms: 6.73219
      device_busy_p10_ms: 6.62668
      device_busy_p90_ms: 6.80633
      latency_ms: 6.73219
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
