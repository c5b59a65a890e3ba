apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2x128x56x56x6x6-adaptive-average-pooling-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=2 channels=128 height=56 width=56 out_height=6 out_width=6
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e6208e876ff5b3faf48d1eba2d770ec7f6a2d641356547ef5492fe3697bd5828
  workloadDigest: sha256:465efe5ffc2b5819ab6f0971dbb090118c42c5cdbbcb27ef706c735c83ae917d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10624
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_adaptive_avg_pool2d_bench[spp-6x6-float16]/torch-ref
    metrics:
      device_busy_ms: 0.010624
      device_busy_p10_ms: 0.010464
      device_busy_p90_ms: 0.011008
      latency_ms: 0.010624
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
