apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x4096-variance-over-each-row-of-all-batches-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 41.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ebde348e0b40bd7d715856814ff687dac2fd4669898eb768290604e205908420
  workloadDigest: sha256:7c6c0b0edaed4fba37b5ed029a09f5bb4aace36ddf0795649b4722cd31da87e7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_bench[3d-multidim-reduce-float16]/tileops
    metrics:
      device_busy_ms: 0.011968
      device_busy_p10_ms: 0.011808
      device_busy_p90_ms: 0.012256
      latency_ms: 0.0411045
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
