apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x256x28x28-instancenorm-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 channels=256 height=28 width=28
  description: With the gaps between its launches, a call from Python took 26.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f464013767e479d0bda1906fc7825ddfaaec893d974dcc715cfe7cf65607b568
  workloadDigest: sha256:11448db355280ea716f503f4f8a30cc5d440e0b6732dc1a5a2fe83da925dafa7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16192
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[wider-channel-float16]/torch
    metrics:
      device_busy_ms: 0.0161915
      device_busy_p10_ms: 0.016064
      device_busy_p90_ms: 0.016352
      latency_ms: 0.026401
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
