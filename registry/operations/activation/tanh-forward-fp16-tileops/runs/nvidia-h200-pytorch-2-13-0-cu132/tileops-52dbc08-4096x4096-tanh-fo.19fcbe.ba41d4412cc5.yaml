apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096-tanh-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d2b33bac2f6af71ec31eca400c157cb28d13b656ba0bb1cc29f03451bc6d00ab
  workloadDigest: sha256:d234a1603a4d5afbfa152932c690c0ac9e0cb9b693648bd24ed451fa7865d428
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21024
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-float16]/tileops
    metrics:
      device_busy_ms: 0.021024
      device_busy_p10_ms: 0.020864
      device_busy_p90_ms: 0.021664
      latency_ms: 0.021024
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
