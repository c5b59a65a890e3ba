apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 chunk=256 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a9cd837f3dbdd83477349de76c2e6283efede30e72d0f170b69c8040ba2f113c
  workloadDigest: sha256:a5b7a30d18263b5c650f03cca8a61b774e352fa663395da4fae77451d0f2d2d5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 72865
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-780m-b1-s4k-float16]/tileops
    metrics:
      device_busy_ms: 0.072865
      device_busy_p10_ms: 0.072129
      device_busy_p90_ms: 0.07376
      latency_ms: 0.072865
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
