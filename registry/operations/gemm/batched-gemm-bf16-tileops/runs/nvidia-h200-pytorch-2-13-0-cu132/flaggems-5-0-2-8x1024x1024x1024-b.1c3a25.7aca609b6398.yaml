apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x1024x1024x1024-batched-gemm-bf16-tileops
  title: FlagGems 5.0.2 at batch=8 m=1024 n=1024 k=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bbd3ce65d73fd0c40c929edcb74be69f5f8ccc44fe7af9ba10c63f64cba88927
  workloadDigest: sha256:b2cbc286e2fdacb36b9238c00aaea475da6ade1c4e9e3a1611d070229449cc96
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 44928
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b8-1k-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.044928
      device_busy_p10_ms: 0.04448
      device_busy_p90_ms: 0.045633
      latency_ms: 0.044928
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
