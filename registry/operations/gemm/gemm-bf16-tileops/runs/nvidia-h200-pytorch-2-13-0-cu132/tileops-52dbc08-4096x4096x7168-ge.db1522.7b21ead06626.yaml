apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096x7168-gemm-bf16-tileops
  title: TileOPs 52dbc08 at m=4096 n=4096 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a83e1abeb992bb71fd4330fe5031c71e78db6f8e6a50d8394f41885e82121d7
  workloadDigest: sha256:15ba46c4969af122f6ecfc35b93eda6d105f1fb192e029c0fd6ae3838c4c5b22
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 166
    latencyNs:
      median: 539888
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[ds-v3-prefill-attn-proj-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.539888
      device_busy_p10_ms: 0.537856
      device_busy_p90_ms: 0.543297
      latency_ms: 0.539888
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
