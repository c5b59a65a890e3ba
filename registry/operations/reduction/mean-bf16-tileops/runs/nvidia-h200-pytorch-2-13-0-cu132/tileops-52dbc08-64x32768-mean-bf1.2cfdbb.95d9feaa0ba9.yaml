apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-mean-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6d39bd381089cf50d1a0fd40ffe9b918ca6572f4549a6758d09444bfa1cad0ec
  workloadDigest: sha256:21e0b0958ef1755409c581906cbc832cc1ac4c29a09364280bea0843f3176438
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
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_mean_bench[long-seq-reduce-bfloat16]/tileops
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
