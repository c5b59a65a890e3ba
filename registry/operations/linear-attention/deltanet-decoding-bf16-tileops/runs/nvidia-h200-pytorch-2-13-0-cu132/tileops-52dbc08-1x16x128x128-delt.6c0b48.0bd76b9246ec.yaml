apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x16x128x128-deltanet-decoding-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 heads=16 key_dim=128 value_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:efdd3ba6fafee68af25bbd727377e873a9d4bcf060b0a32d0b5c7d7a98734881
  workloadDigest: sha256:2a12e6ef4c858644c099b9e6cb3d4bd1236ddd35c085c52c04fc782cbd7a758a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:24.183487Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3104
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_deltanet_decode_bench[delta-decode-serving-b1-h16-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003104
      device_busy_p10_ms: 0.002976
      device_busy_p90_ms: 0.003232
      latency_ms: 0.003104
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
