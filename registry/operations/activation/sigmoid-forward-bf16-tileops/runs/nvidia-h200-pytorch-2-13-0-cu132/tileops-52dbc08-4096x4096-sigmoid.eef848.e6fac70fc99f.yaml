apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096-sigmoid-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8f8ad12715985e0c8241fcee3319d1afa2c379b45891bb573c2bf6001350c869
  workloadDigest: sha256:9058d047ab95530309a9212726cec0c2f849ea9f9f96eb5c69877fcceab5b5bf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 25312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-16M-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.025312
      device_busy_p10_ms: 0.025152
      device_busy_p90_ms: 0.025793
      latency_ms: 0.025312
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
