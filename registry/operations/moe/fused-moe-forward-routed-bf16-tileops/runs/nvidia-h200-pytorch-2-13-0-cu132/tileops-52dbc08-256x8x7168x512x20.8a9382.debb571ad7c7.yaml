apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x8x7168x512x2048-fused-moe-forward-routed-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 top_k=8 hidden=7168 tokens=512 intermediate=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae09f97df2ef04bfdde60768e2a349f21bbc955ce4587624ed010e7f3a6babf5
  workloadDigest: sha256:b895556a65446f77f0e37a92648bdb418825dcd96d3986de4f26ebb30f61b220
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:17.027636Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 18
    latencyNs:
      median: 5420790
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_experts_nopad_bench[deepseek-v3-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 5.42079
      device_busy_p10_ms: 5.41167
      device_busy_p90_ms: 5.43459
      latency_ms: 5.62884
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
