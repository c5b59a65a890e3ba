apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x2048x64x64x64-gated-deltanet-backward-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=2048 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 521 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c226cae2e6ebd4a062c20a68a439d4842c0024eac392131bc2295f980902dd62
  workloadDigest: sha256:fc2693337f27f5e74a0f6c945a0b8ff33300d2f9f8e52869d2b85df4dffd6caa
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 192
    latencyNs:
      median: 201729
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_bwd[gdn-bwd-b2-s2k-h4-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.201729
      device_busy_p10_ms: 0.201151
      device_busy_p90_ms: 0.202242
      latency_ms: 0.521441
      n_kernels: 8
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
