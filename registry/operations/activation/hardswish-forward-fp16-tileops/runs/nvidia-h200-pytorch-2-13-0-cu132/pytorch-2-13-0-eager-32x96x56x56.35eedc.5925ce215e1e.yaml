apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x96x56x56-hardswish-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=32 channels=96 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:380e85c3fc4adfb591f1c2751e9eed4a77f78ea2138dbf4ccb7225fedc62f2b7
  workloadDigest: sha256:dea71b7b8c879f5b410ab9ffea746e13282666bad1831c15186491bc5a4c3c96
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
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage2-float16]/torch
    metrics:
      device_busy_ms: 0.011616
      device_busy_p10_ms: 0.011488
      device_busy_p90_ms: 0.012129
      latency_ms: 0.011616
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
