apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-sum-keepdim-true-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5ce54e481e0cc72107058b19dda3759851d47c65b008d277e2fa5979e4db8dd8
  workloadDigest: sha256:6320034dd4bcaa2905f6315dc16f6da9a865d00c05037fe1704602f4860c08b1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8656
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sum_bench[hidden-state-reduce-keepdim-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0086555
      device_busy_p10_ms: 0.008544
      device_busy_p90_ms: 0.008896
      latency_ms: 0.0086555
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
