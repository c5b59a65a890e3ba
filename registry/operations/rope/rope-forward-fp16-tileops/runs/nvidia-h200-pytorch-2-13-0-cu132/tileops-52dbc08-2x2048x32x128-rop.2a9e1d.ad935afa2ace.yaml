apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x2048x32x128-rope-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=2048 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3a343e4b695cfd8c6ac294296d521e62ad8919baa26fe30dff7fee64b622c652
  workloadDigest: sha256:6915ee1cc25f61d1af0e84b0b31181c241585e0630762413eee29cc19c8f2873
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 30880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_neox_bench[neox-2d-b2-s2k-h32-d128-float16]/tileops
    metrics:
      device_busy_ms: 0.03088
      device_busy_p10_ms: 0.030752
      device_busy_p90_ms: 0.031456
      latency_ms: 0.03088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
