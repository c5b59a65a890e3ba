apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-all-over-each-row-of-all-batches-bool-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0676d8e299268bf94a5cb4347d3b0ab4783a8d20ceda05d108fc04bbc1b938fe
  workloadDigest: sha256:63a1be1b592baacd25acd2d53a0475643c399c0451a12dd33d8519965e144c65
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10368
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_all_bench[3d-multidim-reduce-bool]/torch
    metrics:
      device_busy_ms: 0.010368
      device_busy_p10_ms: 0.010272
      device_busy_p90_ms: 0.010592
      latency_ms: 0.010368
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
