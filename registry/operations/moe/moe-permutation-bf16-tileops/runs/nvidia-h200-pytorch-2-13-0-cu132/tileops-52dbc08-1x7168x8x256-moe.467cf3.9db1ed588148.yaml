apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x7168x8x256-moe-permutation-bf16-tileops
  title: TileOPs 52dbc08 at tokens=1 hidden=7168 top_k=8 experts=256
  description: With the gaps between its launches, a call from Python took 79.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ac1dfccb4b26f9ade663f01d31b36848952291a5e180a522b7d971ae03ab035c
  workloadDigest: sha256:2986e8eebcf7a7c574d5bdcd8bc5c40fb29a33adb5ae80b3d62aee63e7252664
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:37.350206Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_permute_nopad_bench[deepseek-v3-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.00928
      device_busy_p10_ms: 0.009216
      device_busy_p90_ms: 0.009376
      latency_ms: 0.079024
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
