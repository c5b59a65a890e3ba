apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x4096-variance-and-mean-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 29.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6c6f30116a58914fb53ec7be35264c370c87480a69e11661ce0bd0cb8e6a44f8
  workloadDigest: sha256:8707274cd886a857c5412453ae5ee16cd16d57018d1b62d2c8edb03f70853e08
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7904
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_mean_bench[3d-multidim-reduce-float16]/torch-compile
    metrics:
      device_busy_ms: 0.007904
      device_busy_p10_ms: 0.007808
      device_busy_p90_ms: 0.007969
      latency_ms: 0.0293765
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
