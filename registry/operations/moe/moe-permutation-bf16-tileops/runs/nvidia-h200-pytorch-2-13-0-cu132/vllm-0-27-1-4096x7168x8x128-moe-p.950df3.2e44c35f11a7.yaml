apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-4096x7168x8x128-moe-permutation-bf16-tileops
  title: vLLM 0.27.1 at tokens=4096 hidden=7168 top_k=8 experts=128
  description: With the gaps between its launches, a call from Python took 373 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ee79cdb3d8dc1e9a6de22c966637364ffba3d3fb8b8d65ee1abb8d7afd8697f5
  workloadDigest: sha256:5d9cf4e0305dd5ef0f5fdbf7476a932f8080cb7f9a8f1c274e1f3f989256a685
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:37.350206Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 260609
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_permute_nopad_bench[qwen3-235b-prefill-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.260609
      device_busy_p10_ms: 0.259265
      device_busy_p90_ms: 0.262081
      latency_ms: 0.373105
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
