apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x240x28x28-hardswish-forward-bf16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=240 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0cb20d53c9423869bdad84518cc007ce3909215e1b2f054a94011105a37eb813
  workloadDigest: sha256:b2531293d4e5198cdb5567278e5b51736e31ae48ad638c3b2b8eee4343998c94
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage3-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.009088
      device_busy_p10_ms: 0.00896
      device_busy_p90_ms: 0.00928
      latency_ms: 0.009088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
