apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x960x1x1-hardsigmoid-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=960 height=1 width=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6b1a0f3b043374cf73b9314bb7dacd542fd9df9ca185c86f28c98dc5354411d5
  workloadDigest: sha256:0172d7e9ce0706e4c3432d77f897c49ec9f7fe80dcea43ed4a74805cccb9dc81
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2016
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.18
  sourceNative:
    source: tileops
    externalId: test_hardsigmoid_manifest_bench[mbv3-se-gate-deep-float16]/tileops
    metrics:
      device_busy_ms: 0.002016
      device_busy_p10_ms: 0.001984
      device_busy_p90_ms: 0.002175
      latency_ms: 0.002016
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
