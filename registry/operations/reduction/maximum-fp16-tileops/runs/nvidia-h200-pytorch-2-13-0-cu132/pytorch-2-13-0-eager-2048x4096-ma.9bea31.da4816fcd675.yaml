apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-maximum-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e6faa4a76b4604953fefd1a11467f9f2774cc9f6ae46642f7d81849403442a6c
  workloadDigest: sha256:9ef1f4b43f0e02648517a5c14377a23e1139f3f9d43f8769ab566225c695af95
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amax_bench[hidden-state-reduce-float16]/torch
    metrics:
      device_busy_ms: 0.0192
      device_busy_p10_ms: 0.019008
      device_busy_p90_ms: 0.019936
      latency_ms: 0.0192
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
