apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-sum-keepdim-true-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a665e6381fab2542dbab6fa9f66e8e9ece709dc145857b52c641473ad0dad483
  workloadDigest: sha256:6320034dd4bcaa2905f6315dc16f6da9a865d00c05037fe1704602f4860c08b1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8800
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sum_bench[hidden-state-reduce-keepdim-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.0088
      device_busy_p10_ms: 0.008736
      device_busy_p90_ms: 0.008896
      latency_ms: 0.0088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
