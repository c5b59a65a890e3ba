apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-rms-norm-forward-bf16-tileops
  title: FlagGems 5.0.2 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:991f834f7751b72842e6ffcee7fd1e750a2bf4db44f71c1eb1f5b5249870eed1
  workloadDigest: sha256:2ad825b29b4890cd2c1ce6e66dda3816f3852e2cd587107c533e8a200464090b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-8b-prefill-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.0124635
      device_busy_p10_ms: 0.012224
      device_busy_p90_ms: 0.0128
      latency_ms: 0.0124635
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
