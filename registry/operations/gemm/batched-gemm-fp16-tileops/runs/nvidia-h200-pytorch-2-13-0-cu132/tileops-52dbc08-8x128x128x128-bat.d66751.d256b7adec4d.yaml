apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x128x128x128-batched-gemm-fp16-tileops
  title: TileOPs 52dbc08 at batch=8 m=128 n=128 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0da5e06c32e76b730fa2ccbb1682810ad0af85ca110ad19651455f99801cd4de
  workloadDigest: sha256:308b453ecf6e958bd9f7c545f62805720021a320f0728fcbb422b3613a61eb69
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2720
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[small-b8-128-float16]/tileops
    metrics:
      device_busy_ms: 0.00272
      device_busy_p10_ms: 0.002625
      device_busy_p90_ms: 0.002785
      latency_ms: 0.00272
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
