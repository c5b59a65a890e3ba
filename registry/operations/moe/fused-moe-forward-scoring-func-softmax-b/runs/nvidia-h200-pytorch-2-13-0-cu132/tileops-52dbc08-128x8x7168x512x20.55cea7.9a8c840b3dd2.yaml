apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-128x8x7168x512x2048-fused-moe-forward-scoring-func-softmax-bf16-tileops
  title: TileOPs 52dbc08 at experts=128 top_k=8 hidden=7168 tokens=512 intermediate=2048
  description: With the gaps between its launches, a call from Python took 3.04 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a579c961eb4209eab0bd078e9b126ff600f80ac0d005d4e645b9a0ff4cced4fd
  workloadDigest: sha256:ef7b3a97b7abcd6e3784c6781c5e78e0a91a120e5a45304d87689ad2c5bf419c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:03:12.152642Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 34
    latencyNs:
      median: 2775080
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_moe_fwd_bench[qwen3-235b-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 2.77508
      device_busy_p10_ms: 2.76503
      device_busy_p90_ms: 2.78651
      latency_ms: 3.03566
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
