apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-64x128x2048x128-batched-gemm-fp16-tileops
  title: FlagGems 5.0.2 at batch=64 m=128 n=2048 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f89d5c780025ad22ea4a88e9c947cd292146080c77d57ba1be7d0d7663d97dd4
  workloadDigest: sha256:390b9f75497366aa1a28693b8e8a936986ad8f1b0421d5022361e0ae7029a039
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26080
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[mha-decode-b64-qk-float16]/flaggems
    metrics:
      device_busy_ms: 0.02608
      device_busy_p10_ms: 0.025856
      device_busy_p90_ms: 0.026848
      latency_ms: 0.02608
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
