apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x2048x2048x2048-batched-gemm-fp16-tileops
  title: FlagGems 5.0.2 at batch=8 m=2048 n=2048 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f89d5c780025ad22ea4a88e9c947cd292146080c77d57ba1be7d0d7663d97dd4
  workloadDigest: sha256:2a3cc722648d0e03ebe4a3de81c3c53ec37364b800e0502722d5867e8f6d497a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 276289
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b8-2k-float16]/flaggems
    metrics:
      device_busy_ms: 0.276289
      device_busy_p10_ms: 0.274465
      device_busy_p90_ms: 0.279297
      latency_ms: 0.276289
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
