apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096x3x2x1x0-average-pooling-1d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 channels=128 length=4096 kernel_l=3 stride_l=2 padding_l=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:33fc5d6dea0fba7ca7a6a2522ed9850654393e6bd65293fe20deccc857ea10ac
  workloadDigest: sha256:beeadee841115644c276cffee408c3166c09721ffa37437308cb7ca77bf4f2d7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15328
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_avg_pool1d_bench[audio-downsample-float16]/torch-ref
    metrics:
      device_busy_ms: 0.015328
      device_busy_p10_ms: 0.015233
      device_busy_p90_ms: 0.015488
      latency_ms: 0.015328
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
