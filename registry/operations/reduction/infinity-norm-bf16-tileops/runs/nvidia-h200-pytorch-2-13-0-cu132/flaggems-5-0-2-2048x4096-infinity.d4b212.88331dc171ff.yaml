apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-infinity-norm-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2da07f4296e636291801e1bc6a9dca18fb9ef8165a2dcc1b12b7cd80aaee085b
  workloadDigest: sha256:b346bbfbf6285c3d92d87bf85ddaf91e57ccb29f32a5fe67428d436e865e96bb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7872
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[hidden-state-inf-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.007872
      device_busy_p10_ms: 0.007744
      device_busy_p90_ms: 0.008128
      latency_ms: 0.007872
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
