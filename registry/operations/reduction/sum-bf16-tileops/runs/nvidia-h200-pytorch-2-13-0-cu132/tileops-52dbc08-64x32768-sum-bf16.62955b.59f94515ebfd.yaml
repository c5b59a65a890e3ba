apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-sum-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0c8a9bf13b0624c8b7c2925ab2bb3fec27ca5bd06caa5ad4367f603267879bba
  workloadDigest: sha256:3bd9ab8597473a9eea1766561f66fc49ea3c7a4364f242a7c818bba13b2482e7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5216
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_sum_bench[long-seq-reduce-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.005216
      device_busy_p10_ms: 0.00512
      device_busy_p90_ms: 0.005344
      latency_ms: 0.005216
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
