apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4096x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=4096 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 368 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c13bd91afed73c4c533da80007ade83235d69f06f45fcc5a6928f6b91ac52486
  workloadDigest: sha256:19ec52b5b16eb89a6e613616bd2bdc2e26b2078f65b4c7a23269e4f6f9ace3f2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 125424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s4k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.125424
      device_busy_p10_ms: 0.1248
      device_busy_p90_ms: 0.126369
      latency_ms: 0.368385
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
