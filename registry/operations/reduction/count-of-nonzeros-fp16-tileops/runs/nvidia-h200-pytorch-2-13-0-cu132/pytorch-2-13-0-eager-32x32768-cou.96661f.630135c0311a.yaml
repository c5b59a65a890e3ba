apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-32x32768-count-of-nonzeros-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=32 columns=32768
  description: With the gaps between its launches, a call from Python took 61.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:078f2aa9c4d6092bba186bf228d6fd44b8e48582f4ef640590d626f5c3d96149
  workloadDigest: sha256:03935034ff79b2bc7c64ce40d643c6efeac179c7803234537a94cf1c6aba0e24
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15296
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_count_nonzero_bench[sparsity-seq-float16]/torch
    metrics:
      device_busy_ms: 0.015296
      device_busy_p10_ms: 0.015073
      device_busy_p90_ms: 0.015552
      latency_ms: 0.061553
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
