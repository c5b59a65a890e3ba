apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x2048x80x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 seq_len=2048 heads=80 head_dim=64 groups=1 chunk=256 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b3364067a7161876abd8ea70c9adb377a2827889fccb325ca5275bf7cb31f42c
  workloadDigest: sha256:14b9b12db6e90407bc68388983339051011b73ebaea41c5e64d5599d15b90282
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 237201
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-2p7b-b4-s2k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.237201
      device_busy_p10_ms: 0.236321
      device_busy_p90_ms: 0.238336
      latency_ms: 0.237201
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
