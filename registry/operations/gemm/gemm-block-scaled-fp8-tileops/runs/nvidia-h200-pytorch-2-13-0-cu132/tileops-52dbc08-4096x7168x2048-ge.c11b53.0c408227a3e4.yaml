apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x7168x2048-gemm-block-scaled-fp8-tileops
  title: TileOPs 52dbc08 at m=4096 n=7168 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5829a0dfd0f88ff83455747acf5d9569482fc99d4e4c94e2c69c86f95d7b6c53
  workloadDigest: sha256:5b2ab71b7ffc4d92b3c84e2e32344ba128ea45d26640ad0811db70a0656c4c59
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 197
    latencyNs:
      median: 447489
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_fp8_bench[ds-v3-prefill-down-block128-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 0.447489
      device_busy_p10_ms: 0.446305
      device_busy_p90_ms: 0.451104
      latency_ms: 0.447489
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
