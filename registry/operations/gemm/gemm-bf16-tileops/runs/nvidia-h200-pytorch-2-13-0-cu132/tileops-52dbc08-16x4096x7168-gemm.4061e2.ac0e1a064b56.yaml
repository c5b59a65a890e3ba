apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x4096x7168-gemm-bf16-tileops
  title: TileOPs 52dbc08 at m=16 n=4096 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a83e1abeb992bb71fd4330fe5031c71e78db6f8e6a50d8394f41885e82121d7
  workloadDigest: sha256:e4fb7a467c91ac613815b050c68c84961f90163ac94bcf6dff94be3f458756ea
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 65728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[mid-m16-attn-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.065728
      device_busy_p10_ms: 0.065056
      device_busy_p90_ms: 0.06608
      latency_ms: 0.065728
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
