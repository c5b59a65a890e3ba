apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x512x40x40-mish-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=512 height=40 width=40
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:25741f455ba6decac3ed13d3db451989b4a810ca85158cb8cb564d708e46f60b
  workloadDigest: sha256:dbd0fc9564d452e4a5d2cced6db974a4969a3198f32541a019c168b345bd85b1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37153
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mish_manifest_bench[yolo-p4-float16]/tileops
    metrics:
      device_busy_ms: 0.037153
      device_busy_p10_ms: 0.036896
      device_busy_p90_ms: 0.0376
      latency_ms: 0.037153
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
