apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x7168x16384-gemm-bf16-tileops
  title: TileOPs 52dbc08 at m=4096 n=7168 k=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a83e1abeb992bb71fd4330fe5031c71e78db6f8e6a50d8394f41885e82121d7
  workloadDigest: sha256:5b989e630062fcc4100c6bb86427b8b22a2cd22d42213ff81664ecd6acb5e639
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 46
    latencyNs:
      median: 2061620
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[k-dominant-7168x16384-bfloat16]/tileops
    metrics:
      device_busy_ms: 2.06162
      device_busy_p10_ms: 2.05549
      device_busy_p90_ms: 2.06838
      latency_ms: 2.06162
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
