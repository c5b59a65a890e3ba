apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-log-softmax-forward-fp32-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:37861e892037fb71c5b3e55d5b5501c5dc31bc56e17f6550dda8bf631f760df2
  workloadDigest: sha256:6c3ad08b399b0c99e84c9678eb2f4112e61c33e31161a141ef6b537bcaea66ef
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 36608
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-float32]/tileops
    metrics:
      device_busy_ms: 0.036608
      device_busy_p10_ms: 0.036512
      device_busy_p90_ms: 0.036736
      latency_ms: 0.036608
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
