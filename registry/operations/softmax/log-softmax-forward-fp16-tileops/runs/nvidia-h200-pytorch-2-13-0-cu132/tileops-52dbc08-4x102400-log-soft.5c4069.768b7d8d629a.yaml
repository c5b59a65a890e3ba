apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-log-softmax-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 38.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:18d76b5f47899afa1a659611d0248622a07e3b814f2d24e4cc7fda2315e53870
  workloadDigest: sha256:e05a87f794180429d4fbefc5f262d15c521dc8461d0dafa6f1c192fe8d630e38
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28705
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-float16]/tileops
    metrics:
      device_busy_ms: 0.028705
      device_busy_p10_ms: 0.028544
      device_busy_p90_ms: 0.028864
      latency_ms: 0.0383515
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
