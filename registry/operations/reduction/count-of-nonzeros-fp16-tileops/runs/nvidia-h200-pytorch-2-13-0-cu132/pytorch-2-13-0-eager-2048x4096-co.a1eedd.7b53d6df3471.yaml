apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-count-of-nonzeros-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  description: With the gaps between its launches, a call from Python took 87.7 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:078f2aa9c4d6092bba186bf228d6fd44b8e48582f4ef640590d626f5c3d96149
  workloadDigest: sha256:4067e66dcd944c99c57a9d4b803914df9e38beb1f93d42f50b76c30799c45008
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 63713
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_count_nonzero_bench[sparsity-hidden-float16]/torch
    metrics:
      device_busy_ms: 0.0637125
      device_busy_p10_ms: 0.063104
      device_busy_p90_ms: 0.064352
      latency_ms: 0.087696
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
