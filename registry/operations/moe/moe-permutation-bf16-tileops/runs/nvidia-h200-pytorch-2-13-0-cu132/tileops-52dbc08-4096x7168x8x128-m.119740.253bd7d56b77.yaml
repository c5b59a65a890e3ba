apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x7168x8x128-moe-permutation-bf16-tileops
  title: TileOPs 52dbc08 at tokens=4096 hidden=7168 top_k=8 experts=128
  description: With the gaps between its launches, a call from Python took 317 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ac1dfccb4b26f9ade663f01d31b36848952291a5e180a522b7d971ae03ab035c
  workloadDigest: sha256:5d9cf4e0305dd5ef0f5fdbf7476a932f8080cb7f9a8f1c274e1f3f989256a685
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:37.350206Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 268577
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_permute_nopad_bench[qwen3-235b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.268577
      device_busy_p10_ms: 0.267969
      device_busy_p90_ms: 0.269346
      latency_ms: 0.316864
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
