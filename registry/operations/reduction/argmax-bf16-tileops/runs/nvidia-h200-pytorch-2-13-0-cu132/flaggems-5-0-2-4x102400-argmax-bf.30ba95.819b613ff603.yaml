apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x102400-argmax-bf16-tileops
  title: FlagGems 5.0.2 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6a8b5c8e112da7e35724fc4b0a211db0d0c98e046a58b6b85e2a00e0f740096a
  workloadDigest: sha256:b34ec93ec9bd64b5244fe2f3d9bdba627eb5d2c8158c6254cd520e9865ef8e45
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[lm-head-argmax-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.0285115
      device_busy_p10_ms: 0.028096
      device_busy_p90_ms: 0.029056
      latency_ms: 0.0285115
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
