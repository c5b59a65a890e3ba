apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x96x56x56-hardswish-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 channels=96 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:79efef08efc3e85009667d6c34a036531ed5ffbeefa70f7bb874326cf165529c
  workloadDigest: sha256:0416aaf12daab0d06e35a796d804c7adfdd2527d7cfcdbed088734c0b0e7ab6b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11616
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage2-bfloat16]/torch
    metrics:
      device_busy_ms: 0.011616
      device_busy_p10_ms: 0.01152
      device_busy_p90_ms: 0.012353
      latency_ms: 0.011616
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
