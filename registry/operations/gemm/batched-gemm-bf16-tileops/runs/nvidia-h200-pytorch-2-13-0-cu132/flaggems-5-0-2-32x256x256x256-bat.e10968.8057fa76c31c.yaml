apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-32x256x256x256-batched-gemm-bf16-tileops
  title: FlagGems 5.0.2 at batch=32 m=256 n=256 k=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bbd3ce65d73fd0c40c929edcb74be69f5f8ccc44fe7af9ba10c63f64cba88927
  workloadDigest: sha256:f617a6f971c9d13433e8f0bb6de93c45ba6bb249c8238b383cb20c1238b7e0f6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7936
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b32-256-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.007936
      device_busy_p10_ms: 0.007808
      device_busy_p90_ms: 0.008064
      latency_ms: 0.007936
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
