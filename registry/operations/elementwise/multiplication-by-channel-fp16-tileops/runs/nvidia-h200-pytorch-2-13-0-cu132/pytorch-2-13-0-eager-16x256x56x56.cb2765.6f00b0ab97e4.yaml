apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x56x56-multiplication-by-channel-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:513515328fbc73385f309724e181834614a18649b7a3a0f021ac07d6b46f9ce2
  workloadDigest: sha256:466c40e9b940d2e86649ce0eac3d67f7663ae9cd5c393b5c6d36a4bb0a53aeab
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 45440
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[cnn-feat-broadcast-float16]/torch
    metrics:
      device_busy_ms: 0.04544
      device_busy_p10_ms: 0.045249
      device_busy_p90_ms: 0.04608
      latency_ms: 0.04544
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
