apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x3072x4096-moe-unpermutation-bf16-tileops
  title: TileOPs 52dbc08 at top_k=8 hidden=3072 tokens=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:32fe17c8a0aeb56895c397c8569f2bf96995629722fd2f60801884783d040758
  workloadDigest: sha256:359bbc398f095dc1e2fa24134642e5670c78c524b4ba7a38a8a2fcb9f5c82833
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:59.102807Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 61552
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_unpermute_bench[small-hidden-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.061552
      device_busy_p10_ms: 0.060641
      device_busy_p90_ms: 0.061952
      latency_ms: 0.061552
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
