apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1024x1024x1024-gemm-weight-not-transposed-fp16-tileops
  title: FlagGems 5.0.2 at m=1024 n=1024 k=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0e28383f580abd98701ce62aea452fcb7445a497df98b629cb24a786d0109111
  workloadDigest: sha256:2ddbc228914e7a15cf6d58f4005d719c1f91d7c35fd5945f7b9a3a56089fc5ff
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
    externalId: test_gemm_bench[square-1k-nn-float16]/flaggems
    metrics:
      device_busy_ms: 0.011808
      device_busy_p10_ms: 0.011648
      device_busy_p90_ms: 0.012
      latency_ms: 0.011808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
