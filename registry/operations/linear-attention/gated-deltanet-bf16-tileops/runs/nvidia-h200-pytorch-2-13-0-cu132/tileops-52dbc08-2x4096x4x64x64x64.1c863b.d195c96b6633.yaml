apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4096x4x64x64x64-gated-deltanet-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=4096 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 320 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:287362714155c199c05455ed6eaf5b3985539137af1e241d7b2328675e2cc4d0
  workloadDigest: sha256:c0222d22cd6669bc5eaacfb04aad4077b6d1f9de76b7911606fa009d30e4fb57
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 114561
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b2-s4k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.114561
      device_busy_p10_ms: 0.114337
      device_busy_p90_ms: 0.114753
      latency_ms: 0.319537
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
