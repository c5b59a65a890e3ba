apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-4096x3072x8x128-moe-permutation-bf16-tileops
  title: vLLM 0.27.1 at tokens=4096 hidden=3072 top_k=8 experts=128
  description: With the gaps between its launches, a call from Python took 239 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ee79cdb3d8dc1e9a6de22c966637364ffba3d3fb8b8d65ee1abb8d7afd8697f5
  workloadDigest: sha256:5c63a1d6e6fb999d8daa8702c6fe75e1f02d7fafe7d4721c6e596f4415134013
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:37.350206Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 129441
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_permute_nopad_bench[qwen3-30b-prefill-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.129441
      device_busy_p10_ms: 0.128834
      device_busy_p90_ms: 0.130112
      latency_ms: 0.239104
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
