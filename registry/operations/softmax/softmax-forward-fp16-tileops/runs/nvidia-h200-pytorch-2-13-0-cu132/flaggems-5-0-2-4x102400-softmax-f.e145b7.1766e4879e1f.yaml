apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x102400-softmax-forward-fp16-tileops
  title: FlagGems 5.0.2 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a42cee78b7a6cd6d3f29e9f04c258a9597f28ee73294288e004f3c652a5b7ee7
  workloadDigest: sha256:b3f44274e044655d78318710fdee8271d838c984ab58da25032e524b35ba582e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-float16]/flaggems
    metrics:
      device_busy_ms: 0.0281445
      device_busy_p10_ms: 0.027776
      device_busy_p90_ms: 0.028607
      latency_ms: 0.0281445
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
