apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-32x7168x8x128-moe-permutation-bf16-tileops
  title: vLLM 0.27.1 at tokens=32 hidden=7168 top_k=8 experts=128
  description: With the gaps between its launches, a call from Python took 126 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ee79cdb3d8dc1e9a6de22c966637364ffba3d3fb8b8d65ee1abb8d7afd8697f5
  workloadDigest: sha256:94e0525766f6521e8d49847793dff48c3f47fc4c880949ce5f918bf279c9f655
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:37.350206Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13776
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_permute_nopad_bench[qwen3-235b-small-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.013776
      device_busy_p10_ms: 0.013632
      device_busy_p90_ms: 0.013953
      latency_ms: 0.126384
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
