apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-128x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops
  title: TileOPs 52dbc08 at experts=128 top_k=8 hidden=7168 tokens=4096 intermediate=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae09f97df2ef04bfdde60768e2a349f21bbc955ce4587624ed010e7f3a6babf5
  workloadDigest: sha256:c180866bd556b0e543db5d2916652331efa04a7b0261b677875017dd22cdecf5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:17.027636Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 16
    latencyNs:
      median: 5835990
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_experts_nopad_bench[qwen3-235b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 5.83599
      device_busy_p10_ms: 5.79488
      device_busy_p90_ms: 6.03583
      latency_ms: 5.91868
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
