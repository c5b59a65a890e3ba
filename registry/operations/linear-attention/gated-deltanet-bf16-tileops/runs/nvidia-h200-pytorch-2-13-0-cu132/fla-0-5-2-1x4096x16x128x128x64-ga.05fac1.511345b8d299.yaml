apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x4096x16x128x128x64-gated-deltanet-bf16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=4096 heads=16 key_dim=128 value_dim=128 chunk=64
  description: With the gaps between its launches, a call from Python took 547 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6de628c0e54530c425c1782de6322e09ac81b819d85af5d5294869fbb3d6fefd
  workloadDigest: sha256:8a27b32cc88544ada9619cbde29f5e35d4056107fe37ed1d11c70779d1d486ff
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 180
    latencyNs:
      median: 194463
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b1-s4k-h16-d128-bfloat16]/fla
    metrics:
      device_busy_ms: 0.194463
      device_busy_p10_ms: 0.193505
      device_busy_p90_ms: 0.195455
      latency_ms: 0.547202
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
