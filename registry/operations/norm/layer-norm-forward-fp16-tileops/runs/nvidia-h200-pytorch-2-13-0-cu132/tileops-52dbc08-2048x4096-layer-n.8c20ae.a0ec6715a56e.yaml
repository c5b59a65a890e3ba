apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-layer-norm-forward-fp16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ac17764e75b14073cb027e66972a82df1404eed1c63eb08a3c6f5c58c3cfee26
  workloadDigest: sha256:c45677ccd1686c09b7d72f4ab5be5147d81c01f51e207c174d228959ca257538
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-8b-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.0136965
      device_busy_p10_ms: 0.013472
      device_busy_p90_ms: 0.014016
      latency_ms: 0.0136965
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
