apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-8x128x32x32-instancenorm-with-weight-and-bias-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=8 channels=128 height=32 width=32
  description: With the gaps between its launches, a call from Python took 99.2 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a9e8c38d2e57c6ef6a2111e518fdeb69dcaf2848cf11d83cf228760dc53a20e8
  workloadDigest: sha256:ae6371e69c2f66609ce9294697b45c64303032f85a569c2f1fd72f9b7c09ebd6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 20673
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[image-affine-bfloat16]/torch
    metrics:
      device_busy_ms: 0.020673
      device_busy_p10_ms: 0.020575
      device_busy_p90_ms: 0.020834
      latency_ms: 0.099232
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
