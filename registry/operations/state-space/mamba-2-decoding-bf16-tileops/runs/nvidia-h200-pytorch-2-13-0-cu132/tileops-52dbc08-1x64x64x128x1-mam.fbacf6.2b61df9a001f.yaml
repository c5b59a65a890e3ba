apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x64x64x128x1-mamba-2-decoding-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 heads=64 head_dim=64 state_dim=128 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f493ff1d3faf812d81485392d47f2aa23f4ba0d9476966c8af7949c1e46949e1
  workloadDigest: sha256:5192359da509afed6a00f14d7e6bff691433a7d8464aac746fd95bbf0e33a785
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ssd_decode_bench[mamba2-1p3b-decode-b1-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003968
      device_busy_p10_ms: 0.003808
      device_busy_p90_ms: 0.004192
      latency_ms: 0.003968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
