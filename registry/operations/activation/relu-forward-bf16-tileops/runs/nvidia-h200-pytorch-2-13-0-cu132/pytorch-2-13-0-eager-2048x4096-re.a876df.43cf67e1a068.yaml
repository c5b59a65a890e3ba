apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-relu-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:07188cbc73dbddabea7da08b4092368016a60f7e0087e4b19dae8a6e2757bdc3
  workloadDigest: sha256:adbf66ff9af6397bf3c7a70760f6d13d4a43fe8c430e6834b13f1f8962c9a219
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10496
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_relu_manifest_bench[hidden-state-prefill-bfloat16]/torch
    metrics:
      device_busy_ms: 0.010496
      device_busy_p10_ms: 0.010369
      device_busy_p90_ms: 0.011168
      latency_ms: 0.010496
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
