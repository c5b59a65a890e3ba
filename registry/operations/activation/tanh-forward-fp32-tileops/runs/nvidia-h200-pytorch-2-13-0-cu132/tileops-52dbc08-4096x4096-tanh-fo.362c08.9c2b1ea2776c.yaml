apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096-tanh-forward-fp32-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a53cef33d202d5beaf994d3b866f3d608cd5b7f4a05189fa5e5cb7ab9a341d5
  workloadDigest: sha256:e9017a4ed96497084a58cf4edc20d80859323b797589d0a46cd3d23a0f7e58e6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 34080
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-float32]/tileops
    metrics:
      device_busy_ms: 0.03408
      device_busy_p10_ms: 0.03392
      device_busy_p90_ms: 0.034976
      latency_ms: 0.03408
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
