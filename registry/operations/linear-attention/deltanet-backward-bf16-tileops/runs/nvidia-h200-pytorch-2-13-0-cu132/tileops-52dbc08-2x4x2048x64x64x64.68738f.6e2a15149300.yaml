apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x2048x64x64x64-deltanet-backward-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=2048 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 165 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aaf0946319c8019442d498bf94c24c0973caeac665bfacf18b15f43602b1b440
  workloadDigest: sha256:e0a37b4dd7831e044209ded4b6cadefef8fd6f0a6c6b5318a79b7a94d697f18b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 131615
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_bwd[dn-bwd-b2-s2k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.131615
      device_busy_p10_ms: 0.13136
      device_busy_p90_ms: 0.132097
      latency_ms: 0.164897
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
