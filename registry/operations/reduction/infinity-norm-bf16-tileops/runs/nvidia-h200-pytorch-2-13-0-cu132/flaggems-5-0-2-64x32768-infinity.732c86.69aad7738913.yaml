apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-64x32768-infinity-norm-bf16-tileops
  title: FlagGems 5.0.2 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2da07f4296e636291801e1bc6a9dca18fb9ef8165a2dcc1b12b7cd80aaee085b
  workloadDigest: sha256:a5d3de7d7dcd89347a13a2c17d6caa27f47eb136f26195d21f7e60a9611b1285
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[long-seq-inf-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.013728
      device_busy_p10_ms: 0.013536
      device_busy_p90_ms: 0.014112
      latency_ms: 0.013728
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
