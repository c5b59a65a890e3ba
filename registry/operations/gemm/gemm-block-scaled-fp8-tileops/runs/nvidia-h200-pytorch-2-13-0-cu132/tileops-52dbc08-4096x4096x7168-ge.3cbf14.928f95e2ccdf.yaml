apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096x7168-gemm-block-scaled-fp8-tileops
  title: TileOPs 52dbc08 at m=4096 n=4096 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5829a0dfd0f88ff83455747acf5d9569482fc99d4e4c94e2c69c86f95d7b6c53
  workloadDigest: sha256:37f1c65260c731a2978a244b2751447ff2851774281b89ca34d724fcda97b6f2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 114
    latencyNs:
      median: 809442
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_fp8_bench[ds-v3-prefill-attn-proj-block128-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 0.809442
      device_busy_p10_ms: 0.807522
      device_busy_p90_ms: 0.812769
      latency_ms: 0.809442
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
