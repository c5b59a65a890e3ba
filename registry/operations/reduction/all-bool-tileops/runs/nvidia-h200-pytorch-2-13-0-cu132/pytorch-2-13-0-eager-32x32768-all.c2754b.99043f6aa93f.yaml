apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x32768-all-bool-tileops
  title: PyTorch 2.13.0 (eager) at rows=32 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a097d2eacdeb0ae16e301a1f4d086b2c022668e5d47bc905c749652b3f09d267
  workloadDigest: sha256:387bf33b1f8e6ce2daf902ebe77b764039d49a246beeb9515e009a627acea48b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10176
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_all_bench[mask-validation-32k-bool]/torch
    metrics:
      device_busy_ms: 0.010176
      device_busy_p10_ms: 0.01008
      device_busy_p90_ms: 0.010496
      latency_ms: 0.010176
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
