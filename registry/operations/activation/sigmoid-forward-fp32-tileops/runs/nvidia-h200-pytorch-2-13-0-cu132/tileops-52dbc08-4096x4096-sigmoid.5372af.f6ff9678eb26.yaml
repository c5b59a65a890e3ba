apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096-sigmoid-forward-fp32-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4b4b440992926ade02d42fcaec73024baf437e79ee46dfe3beb4b3922f56be4a
  workloadDigest: sha256:5408b2a16c2d6eaa2f7adb269bd0e6915ca341310511dff34ef0524bc4806a60
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 34944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-16M-float32]/tileops
    metrics:
      device_busy_ms: 0.034944
      device_busy_p10_ms: 0.034784
      device_busy_p90_ms: 0.035841
      latency_ms: 0.034944
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
