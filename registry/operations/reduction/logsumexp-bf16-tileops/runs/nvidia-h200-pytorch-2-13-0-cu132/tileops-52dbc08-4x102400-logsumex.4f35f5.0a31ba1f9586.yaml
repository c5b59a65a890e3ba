apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-logsumexp-bf16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9d67985fd4ae5947ebb49aaf0e7bf461877082836ab84b075b71997fffbfc730
  workloadDigest: sha256:37b4161f01434dbf1665541106dd7a03346e126cab9d85ca31fc18cc0ccea8b3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[lm-head-logits-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.016352
      device_busy_p10_ms: 0.016224
      device_busy_p90_ms: 0.016512
      latency_ms: 0.016352
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
