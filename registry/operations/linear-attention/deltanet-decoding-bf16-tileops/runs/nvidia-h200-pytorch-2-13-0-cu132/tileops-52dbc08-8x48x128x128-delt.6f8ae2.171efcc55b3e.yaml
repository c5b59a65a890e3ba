apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x48x128x128-deltanet-decoding-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 heads=48 key_dim=128 value_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:efdd3ba6fafee68af25bbd727377e873a9d4bcf060b0a32d0b5c7d7a98734881
  workloadDigest: sha256:abceaf3579c92030d1c420789b2ea6490d41d8976c14a76edce6d202c2a3232b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:24.183487Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_decode_bench[delta-decode-serving-b8-h48-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.01232
      device_busy_p10_ms: 0.01216
      device_busy_p90_ms: 0.012576
      latency_ms: 0.01232
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
