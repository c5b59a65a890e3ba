apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x4096-layer-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at tokens=1 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4cb0d2a9b483e4356a83023bcf6d99b226f5faf6a8673311a97603c026d7afe4
  workloadDigest: sha256:4e9e8b1b0cb4cea3d8594ed3efe23c5cf8856520952babf17827553ac8d9be8a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11136
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-8b-decode-bfloat16]/torch
    metrics:
      device_busy_ms: 0.011136
      device_busy_p10_ms: 0.01088
      device_busy_p90_ms: 0.01152
      latency_ms: 0.011136
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
