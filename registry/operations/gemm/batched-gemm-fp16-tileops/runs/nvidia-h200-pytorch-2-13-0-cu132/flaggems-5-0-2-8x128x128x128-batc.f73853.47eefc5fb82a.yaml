apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x128x128x128-batched-gemm-fp16-tileops
  title: FlagGems 5.0.2 at batch=8 m=128 n=128 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f89d5c780025ad22ea4a88e9c947cd292146080c77d57ba1be7d0d7663d97dd4
  workloadDigest: sha256:308b453ecf6e958bd9f7c545f62805720021a320f0728fcbb422b3613a61eb69
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3137
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[small-b8-128-float16]/flaggems
    metrics:
      device_busy_ms: 0.003137
      device_busy_p10_ms: 0.003073
      device_busy_p90_ms: 0.003264
      latency_ms: 0.003137
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
