apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-l1-norm-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:56509a4d0623b501c5a2b00b5c9afb0d3f1e60cbabc86bf1f5db1de25cd83906
  workloadDigest: sha256:f83868bd0c62fe1e8388e75ab66dc182977defd9df43232e20ddf9161ce0b4b8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5136
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_l1_norm_bench[long-seq-l1-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.005136
      device_busy_p10_ms: 0.005055
      device_busy_p90_ms: 0.00528
      latency_ms: 0.005136
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
