apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1024x4096-dropout-forward-fp32-tileops
  title: TileOPs 52dbc08 at rows=1024 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:29d3e99ed5001c2efe4f6c89c5e861046bc4c9569aaf993b937022c2abc6bede
  workloadDigest: sha256:b475df3362aa2fe9c2f2158c1787d013dfc24e0d180fa32ea57e0094847cd187
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10304
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-4k-float32]/tileops
    metrics:
      device_busy_ms: 0.010304
      device_busy_p10_ms: 0.010176
      device_busy_p90_ms: 0.010465
      latency_ms: 0.010304
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
