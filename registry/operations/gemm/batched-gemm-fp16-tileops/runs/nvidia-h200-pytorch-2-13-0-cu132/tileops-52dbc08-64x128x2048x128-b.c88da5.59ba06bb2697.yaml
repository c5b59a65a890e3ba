apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x128x2048x128-batched-gemm-fp16-tileops
  title: TileOPs 52dbc08 at batch=64 m=128 n=2048 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0da5e06c32e76b730fa2ccbb1682810ad0af85ca110ad19651455f99801cd4de
  workloadDigest: sha256:390b9f75497366aa1a28693b8e8a936986ad8f1b0421d5022361e0ae7029a039
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22656
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[mha-decode-b64-qk-float16]/tileops
    metrics:
      device_busy_ms: 0.022656
      device_busy_p10_ms: 0.022368
      device_busy_p90_ms: 0.023392
      latency_ms: 0.022656
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
