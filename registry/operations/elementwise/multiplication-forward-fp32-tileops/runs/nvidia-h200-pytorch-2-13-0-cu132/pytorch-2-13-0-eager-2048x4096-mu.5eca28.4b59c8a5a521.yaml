apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-multiplication-forward-fp32-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5d3c9945e30aa34b052d8d9f97b53baf144dd84ac8e76ffed7b11538d48edf61
  workloadDigest: sha256:3b0f5b86eb3f9a2a766d6cf211e3b71c6bb8dff32dca99bdbaa4511ba21ea4a1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26368
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[hidden-state-prefill-float32]/torch
    metrics:
      device_busy_ms: 0.026368
      device_busy_p10_ms: 0.026176
      device_busy_p90_ms: 0.027329
      latency_ms: 0.026368
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
