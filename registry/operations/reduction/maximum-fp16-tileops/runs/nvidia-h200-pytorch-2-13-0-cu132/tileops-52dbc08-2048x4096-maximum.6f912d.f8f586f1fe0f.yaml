apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-maximum-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:984d5720704a9509cba2ff0621592c8f0c6f0049183eb1c257522c4dba15b3dc
  workloadDigest: sha256:9ef1f4b43f0e02648517a5c14377a23e1139f3f9d43f8769ab566225c695af95
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8576
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amax_bench[hidden-state-reduce-float16]/tileops
    metrics:
      device_busy_ms: 0.008576
      device_busy_p10_ms: 0.00848
      device_busy_p90_ms: 0.008864
      latency_ms: 0.008576
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
