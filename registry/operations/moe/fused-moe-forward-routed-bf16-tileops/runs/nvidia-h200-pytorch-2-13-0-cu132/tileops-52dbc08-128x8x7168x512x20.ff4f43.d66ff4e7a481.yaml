apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-128x8x7168x512x2048-fused-moe-forward-routed-bf16-tileops
  title: TileOPs 52dbc08 at experts=128 top_k=8 hidden=7168 tokens=512 intermediate=2048
  description: With the gaps between its launches, a call from Python took 2.95 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae09f97df2ef04bfdde60768e2a349f21bbc955ce4587624ed010e7f3a6babf5
  workloadDigest: sha256:894fcb75c7f3676ecc60710d1485aec41a363e8620b7c7301d7d888fced5b0ab
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:17.027636Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 34
    latencyNs:
      median: 2771630
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_experts_nopad_bench[qwen3-235b-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 2.77163
      device_busy_p10_ms: 2.76323
      device_busy_p90_ms: 2.78659
      latency_ms: 2.954
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
