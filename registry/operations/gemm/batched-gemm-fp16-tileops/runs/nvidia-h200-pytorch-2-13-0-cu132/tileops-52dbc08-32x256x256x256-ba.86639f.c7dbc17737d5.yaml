apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x256x256x256-batched-gemm-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 m=256 n=256 k=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0da5e06c32e76b730fa2ccbb1682810ad0af85ca110ad19651455f99801cd4de
  workloadDigest: sha256:421f64b6d77351ac43d2cc3483320d8ccd2fb78c8807e413d61b53d3b821217c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6591
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b32-256-float16]/tileops
    metrics:
      device_busy_ms: 0.006591
      device_busy_p10_ms: 0.006496
      device_busy_p90_ms: 0.00672
      latency_ms: 0.006591
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
