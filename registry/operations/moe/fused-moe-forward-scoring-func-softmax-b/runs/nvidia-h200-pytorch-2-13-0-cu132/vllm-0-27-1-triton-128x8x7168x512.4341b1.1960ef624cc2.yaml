apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-triton-128x8x7168x512x2048-fused-moe-forward-scoring-func-softmax-bf16-tileops
  title: vLLM 0.27.1 (Triton) at experts=128 top_k=8 hidden=7168 tokens=512 intermediate=2048
  description: With the gaps between its launches, a call from Python took 3.07 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:daecc26bb33f49f0ce63de52948c6c85116239895db4c9d1493236fb4caaaf1c
  workloadDigest: sha256:ef7b3a97b7abcd6e3784c6781c5e78e0a91a120e5a45304d87689ad2c5bf419c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:03:12.152642Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 32
    latencyNs:
      median: 2858520
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_moe_fwd_bench[qwen3-235b-decode-bfloat16]/vllm
    metrics:
      device_busy_ms: 2.85852
      device_busy_p10_ms: 2.85499
      device_busy_p90_ms: 2.86263
      latency_ms: 3.07433
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
