apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 top_k=8 hidden=7168 tokens=4096 intermediate=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae09f97df2ef04bfdde60768e2a349f21bbc955ce4587624ed010e7f3a6babf5
  workloadDigest: sha256:0a3ab37f5e1b96656453f2afed7b51e44a49df0edcddddd07ecb6657faa419dc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:17.027636Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 12
    latencyNs:
      median: 8442820
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_experts_nopad_bench[deepseek-v3-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 8.44282
      device_busy_p10_ms: 8.19695
      device_busy_p90_ms: 8.5903
      latency_ms: 8.49415
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
