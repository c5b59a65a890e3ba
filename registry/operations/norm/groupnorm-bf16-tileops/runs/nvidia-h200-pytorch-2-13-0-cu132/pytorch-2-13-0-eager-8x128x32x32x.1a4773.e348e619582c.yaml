apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-8x128x32x32x32-groupnorm-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=8 channels=128 height=32 width=32 groups=32
  description: With the gaps between its launches, a call from Python took 15.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6fdc460a4a1eaccce8d30dad44b7294aa6e5d9053148a6320861408038e9dc7a
  workloadDigest: sha256:483905fd2a21ba9691b25a19cf572d6ff9a62d08ea78934e380f8763de0eb542
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13247
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[image-g32-bfloat16]/torch
    metrics:
      device_busy_ms: 0.013247
      device_busy_p10_ms: 0.01312
      device_busy_p90_ms: 0.013408
      latency_ms: 0.015392
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
