apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2x64x56x56x64x3x1x1x1x1-convolution-2d-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=2 channels=64 height=56 width=56 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 62.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6e10f468f34903b09975b8b91dfa1915e5b470050c6e14a3691a33a8dd242ca8
  workloadDigest: sha256:1da403cd5d86afc23425aab936305613488706e7c13db3b3735f76bdf4629cf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-3x3-bfloat16]/torch
    metrics:
      device_busy_ms: 0.014944
      device_busy_p10_ms: 0.014752
      device_busy_p90_ms: 0.015105
      latency_ms: 0.0623365
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
