apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x80x4096x3x3x0x1x0-max-pooling-1d-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=80 length=4096 kernel_l=3 stride_l=3 padding_l=0 dilation=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:36f52c48893c75d46b5b12b464792ffcb0546bb30d647b455a4677a9aa6c7d19
  workloadDigest: sha256:7886ed895350ff2bf66ca1fae2c0bcd2ba229c1d60c956ecf4b0c704cbf3352d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11392
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_max_pool1d_bench[sincnet-speaker-local-float16]/tileops
    metrics:
      device_busy_ms: 0.011392
      device_busy_p10_ms: 0.011296
      device_busy_p90_ms: 0.011712
      latency_ms: 0.011392
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
