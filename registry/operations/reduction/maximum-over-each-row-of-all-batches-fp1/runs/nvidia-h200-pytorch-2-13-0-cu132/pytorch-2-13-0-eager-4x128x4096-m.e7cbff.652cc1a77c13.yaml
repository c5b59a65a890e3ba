apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-maximum-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0915930056c97243f994178f7b8f7721be84080009f5368517d7b5c8a2e327b9
  workloadDigest: sha256:b387888191e479a2cc19e0dc3eedc3b7e0dda100cd385e24cc8ac5e9612033f7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12897
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amax_bench[3d-multidim-reduce-float16]/torch
    metrics:
      device_busy_ms: 0.012897
      device_busy_p10_ms: 0.012831
      device_busy_p90_ms: 0.013056
      latency_ms: 0.012897
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
