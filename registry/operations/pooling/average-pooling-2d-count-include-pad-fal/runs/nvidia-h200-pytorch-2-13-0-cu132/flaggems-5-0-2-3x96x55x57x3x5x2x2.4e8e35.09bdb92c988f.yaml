apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-3x96x55x57x3x5x2x2x1x2x1-average-pooling-2d-count-include-pad-false-divisor-override-7-bf16-tileops
  title: FlagGems 5.0.2 at batch=3 channels=96 height=55 width=57 kernel_h=3 kernel_w=5 stride_h=2 stride_w=2 padding_h=1 padding_w=2 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c0ae919f437a9a8f81ac6737596345b172317580bb5c840bf235d745d98a52e4
  workloadDigest: sha256:06e44d93d1a9f2fe1611d1dae1acfbb78e8580b15e7997b9b451fae0bbec646f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5792
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_avg_pool2d_bench[ceil-divisor-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.005792
      device_busy_p10_ms: 0.00576
      device_busy_p90_ms: 0.005824
      latency_ms: 0.005792
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
