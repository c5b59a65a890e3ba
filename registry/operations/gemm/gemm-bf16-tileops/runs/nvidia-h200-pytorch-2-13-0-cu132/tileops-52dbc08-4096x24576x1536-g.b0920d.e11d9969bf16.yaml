apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x24576x1536-gemm-bf16-tileops
  title: TileOPs 52dbc08 at m=4096 n=24576 k=1536
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a83e1abeb992bb71fd4330fe5031c71e78db6f8e6a50d8394f41885e82121d7
  workloadDigest: sha256:aa781cdd19293bd161b6bb9e102d3994d5319c36a8dc643ee9c67f02ab6601e6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 104
    latencyNs:
      median: 899618
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[wide-n-24576-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.899618
      device_busy_p10_ms: 0.897698
      device_busy_p90_ms: 0.902434
      latency_ms: 0.899618
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
