apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1024x4096-dropout-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=1024 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:190d8162ca24c35cd7b319f612008a4639173ec1cf03c70207e7d4c0192a58d4
  workloadDigest: sha256:f409574fa7f9d4e12c79eb3d7c020eaac6f65fcd0aba714bfa3298b10d898d80
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6176
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-4k-float16]/tileops
    metrics:
      device_busy_ms: 0.006176
      device_busy_p10_ms: 0.00608
      device_busy_p90_ms: 0.006336
      latency_ms: 0.006176
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
