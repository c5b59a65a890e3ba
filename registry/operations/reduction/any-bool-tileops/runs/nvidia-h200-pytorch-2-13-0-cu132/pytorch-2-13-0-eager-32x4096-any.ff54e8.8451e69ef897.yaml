apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x4096-any-bool-tileops
  title: PyTorch 2.13.0 (eager) at rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d3a9fbbb525dae3c1b43e8d55e81d213bcc60402c322ecbe0bc102e83768e221
  workloadDigest: sha256:76ef8cb9af7c5a80068a9af4749b9a3689c39545196684b8eeb3ec5b20d5abf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 17728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_any_bench[mask-validation-4k-bool]/torch
    metrics:
      device_busy_ms: 0.017728
      device_busy_p10_ms: 0.017472
      device_busy_p90_ms: 0.018271
      latency_ms: 0.017728
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
