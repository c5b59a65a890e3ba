apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16384x16384-sigmoid-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=16384 columns=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e35f7ead70677b5e25387116a491688f2ffeb78f4d38f6066831478631dc2c83
  workloadDigest: sha256:12a6e65f3370780c3961733a9828392c2ef727ef051bb1f4b18f4c00fa020d9a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 321025
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-256M-float16]/torch
    metrics:
      device_busy_ms: 0.321025
      device_busy_p10_ms: 0.319553
      device_busy_p90_ms: 0.32288
      latency_ms: 0.321025
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
