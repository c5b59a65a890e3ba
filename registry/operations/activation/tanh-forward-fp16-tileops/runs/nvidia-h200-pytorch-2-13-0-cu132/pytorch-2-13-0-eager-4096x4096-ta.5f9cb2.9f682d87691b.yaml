apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4096x4096-tanh-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5f0e7ae830d300bcf3708e71b4dcb447706608c79aa2a5594fc28181cdb8979d
  workloadDigest: sha256:d234a1603a4d5afbfa152932c690c0ac9e0cb9b693648bd24ed451fa7865d428
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 20768
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-float16]/torch
    metrics:
      device_busy_ms: 0.020768
      device_busy_p10_ms: 0.020608
      device_busy_p90_ms: 0.021472
      latency_ms: 0.020768
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
