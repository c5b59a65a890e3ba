apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x96x56x56-hardswish-forward-bf16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=96 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0cb20d53c9423869bdad84518cc007ce3909215e1b2f054a94011105a37eb813
  workloadDigest: sha256:0416aaf12daab0d06e35a796d804c7adfdd2527d7cfcdbed088734c0b0e7ab6b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage2-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0132805
      device_busy_p10_ms: 0.013152
      device_busy_p90_ms: 0.013568
      latency_ms: 0.0132805
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
