apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-product-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:43e17b7306b32a3aacabaf8b27a298c71ab094cef10346a32a5c629c746ca312
  workloadDigest: sha256:069be37d772140ead215dc69b9c1a56ce68ae355b3e31427dc31cd8b0d3dc6e3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 99904
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_prod_bench[hidden-state-reduce-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.099904
      device_busy_p10_ms: 0.099168
      device_busy_p90_ms: 0.100673
      latency_ms: 0.099904
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
