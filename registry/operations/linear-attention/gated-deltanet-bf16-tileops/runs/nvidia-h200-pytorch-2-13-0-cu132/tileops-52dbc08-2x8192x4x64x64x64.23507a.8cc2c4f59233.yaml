apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x8192x4x64x64x64-gated-deltanet-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=8192 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 400 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:287362714155c199c05455ed6eaf5b3985539137af1e241d7b2328675e2cc4d0
  workloadDigest: sha256:68e4f7c9a5701a7fa00f66113d5e50b716515d69c1050a6017fa1b01b97e5702
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 220321
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b2-s8k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.220321
      device_busy_p10_ms: 0.220033
      device_busy_p90_ms: 0.220736
      latency_ms: 0.399857
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
