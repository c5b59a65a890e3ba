apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-product-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3c39214f8ac529a372836b048e56f762de28b717775eb3056afbb6f7ac603b0d
  workloadDigest: sha256:ce6a8949ae4460a5166b77d8ff5e2136b8428c49c8ce69e0a21bb97c2e2afa9e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 98880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_prod_bench[hidden-state-reduce-float16]/tileops
    metrics:
      device_busy_ms: 0.09888
      device_busy_p10_ms: 0.09824
      device_busy_p90_ms: 0.099744
      latency_ms: 0.09888
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
