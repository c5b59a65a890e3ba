apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x16384x4x64x64x64-gated-linear-attention-with-initial-state-fp16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=16384 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 539 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c13bd91afed73c4c533da80007ade83235d69f06f45fcc5a6928f6b91ac52486
  workloadDigest: sha256:7606761373782fd726980547c7888c9a9c1d8d0500e4bbce5748f548fee29c4a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 174
    latencyNs:
      median: 465312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s16k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.465312
      device_busy_p10_ms: 0.463807
      device_busy_p90_ms: 0.466752
      latency_ms: 0.538801
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
