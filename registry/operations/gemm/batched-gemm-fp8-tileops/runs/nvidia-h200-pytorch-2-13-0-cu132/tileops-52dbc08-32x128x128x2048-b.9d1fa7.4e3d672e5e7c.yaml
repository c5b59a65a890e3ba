apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x128x128x2048-batched-gemm-fp8-tileops
  title: TileOPs 52dbc08 at batch=32 m=128 n=128 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d2628d25a1e082806b6b1e81d150605b1b1598febe0c4b4dd16491242ac01f2a
  workloadDigest: sha256:f1845cd7d8d8ce9c362338bd6ce1f6c2760a009101eb3fc1dc2c17f15238e53e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9024
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_fp8_nk_bench[mha-decode-b32-pv-per-tensor-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 0.0090245
      device_busy_p10_ms: 0.008928
      device_busy_p90_ms: 0.009248
      latency_ms: 0.0090245
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
