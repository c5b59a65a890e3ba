apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4x16384x64x64x64-deltanet-bf16-tileops
  title: FLA 0.5.2 at batch=2 heads=4 seq_len=16384 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 599 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2636b09908b45a4a206f7c93dd3b74b0e8a323cbaf2c0e68a04c3d4bc459c9ad
  workloadDigest: sha256:0fa8a758c17ca05beee8f746e0cbd86306182975aaafdf3fbb3417b8c49400ff
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 198
    latencyNs:
      median: 369954
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_fwd[dn-b2-s16k-h4-d64-bfloat16]/fla
    metrics:
      device_busy_ms: 0.369954
      device_busy_p10_ms: 0.367488
      device_busy_p90_ms: 0.372447
      latency_ms: 0.599457
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
