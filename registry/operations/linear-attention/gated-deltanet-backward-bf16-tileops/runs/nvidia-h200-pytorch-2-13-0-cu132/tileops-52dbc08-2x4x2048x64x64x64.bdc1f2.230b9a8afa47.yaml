apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x2048x64x64x64-gated-deltanet-backward-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=2048 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 528 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:958125484b2de5a2888289956d6065943b14599d4cebf15cb3acb1f48ae7ea66
  workloadDigest: sha256:353aca904a8d9dccac7d45b80396960619e737bc70fa5f6885ab9ddc6dbb958d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 204991
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_bwd[gdn-bwd-b2-s2k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.204991
      device_busy_p10_ms: 0.204449
      device_busy_p90_ms: 0.205473
      latency_ms: 0.52837
      n_kernels: 8
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
