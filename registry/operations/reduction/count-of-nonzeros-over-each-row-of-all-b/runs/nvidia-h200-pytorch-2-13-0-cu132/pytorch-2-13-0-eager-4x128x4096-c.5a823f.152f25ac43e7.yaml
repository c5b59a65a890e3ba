apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-count-of-nonzeros-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 67.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8e917ac760845b5e8b4ab3ab63701737c9b0a7857014198be785b68da2c76746
  workloadDigest: sha256:269c3afd16da90b88808eeffdbcefb9c2797c0231fdae60c650900569d0fbee3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_count_nonzero_bench[3d-multidim-reduce-float16]/torch
    metrics:
      device_busy_ms: 0.021728
      device_busy_p10_ms: 0.021536
      device_busy_p90_ms: 0.021984
      latency_ms: 0.0678395
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
