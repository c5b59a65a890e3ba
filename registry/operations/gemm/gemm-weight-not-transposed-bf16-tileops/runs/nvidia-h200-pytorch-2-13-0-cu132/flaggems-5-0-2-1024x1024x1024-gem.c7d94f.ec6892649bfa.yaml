apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1024x1024x1024-gemm-weight-not-transposed-bf16-tileops
  title: FlagGems 5.0.2 at m=1024 n=1024 k=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8833f7b1957c3b4ce03ed0da67b61d8557ec4694180230d87defe7bf41b7a7c8
  workloadDigest: sha256:8498a56931705aba1433c0b24073241f8ed97df915714ba6896959956ec72c56
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11808
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[square-1k-nn-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.011808
      device_busy_p10_ms: 0.01168
      device_busy_p90_ms: 0.012
      latency_ms: 0.011808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
