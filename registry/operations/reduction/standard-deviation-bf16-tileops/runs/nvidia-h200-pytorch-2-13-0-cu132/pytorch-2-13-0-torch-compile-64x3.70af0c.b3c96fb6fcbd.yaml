apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-64x32768-standard-deviation-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 12.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:327b41aa4a3e667b20c3a40f3d5b9adcff2c9b29c29de7d71fdd89233d4d60c7
  workloadDigest: sha256:d057166d2763f80e9a683de891c7e3e723081d0e8561a99025f5a6cab6ba969e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_std_bench[long-seq-std-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.006144
      device_busy_p10_ms: 0.006079
      device_busy_p90_ms: 0.00624
      latency_ms: 0.012336
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
