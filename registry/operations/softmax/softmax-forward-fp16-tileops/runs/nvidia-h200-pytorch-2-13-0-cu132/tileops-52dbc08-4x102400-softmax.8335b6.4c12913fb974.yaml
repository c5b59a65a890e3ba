apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-softmax-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c047652a02f8b11115de25a6c844bde52d41190f888f7653a31038a4664ac6ca
  workloadDigest: sha256:b3f44274e044655d78318710fdee8271d838c984ab58da25032e524b35ba582e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 29824
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-float16]/tileops
    metrics:
      device_busy_ms: 0.029824
      device_busy_p10_ms: 0.029696
      device_busy_p90_ms: 0.029985
      latency_ms: 0.029824
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
