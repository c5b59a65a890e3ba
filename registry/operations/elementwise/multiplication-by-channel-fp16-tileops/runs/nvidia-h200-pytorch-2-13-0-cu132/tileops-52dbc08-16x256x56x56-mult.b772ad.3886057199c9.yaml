apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x56x56-multiplication-by-channel-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ac25a7e7402723b98efa7fa051a540d72c6cab4c138d3c776e0775b369fffec4
  workloadDigest: sha256:466c40e9b940d2e86649ce0eac3d67f7663ae9cd5c393b5c6d36a4bb0a53aeab
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[cnn-feat-broadcast-float16]/tileops
    metrics:
      device_busy_ms: 0.016512
      device_busy_p10_ms: 0.016416
      device_busy_p90_ms: 0.016993
      latency_ms: 0.016512
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
