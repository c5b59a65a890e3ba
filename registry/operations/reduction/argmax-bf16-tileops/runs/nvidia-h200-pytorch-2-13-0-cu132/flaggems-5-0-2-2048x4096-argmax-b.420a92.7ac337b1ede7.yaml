apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-argmax-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6a8b5c8e112da7e35724fc4b0a211db0d0c98e046a58b6b85e2a00e0f740096a
  workloadDigest: sha256:61a5bb54319b76726454652c1fb3ff045a433eb485105b68848dd5aff72508dd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11648
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[hidden-state-argmax-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.011648
      device_busy_p10_ms: 0.011552
      device_busy_p90_ms: 0.011904
      latency_ms: 0.011648
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
