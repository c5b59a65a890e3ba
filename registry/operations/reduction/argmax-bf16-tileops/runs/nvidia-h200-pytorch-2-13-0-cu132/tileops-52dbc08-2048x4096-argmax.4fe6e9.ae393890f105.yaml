apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-argmax-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0d112b35fb14e611ef988a46cb1e2ee8795097fe934c747982a9abbc954f32e5
  workloadDigest: sha256:61a5bb54319b76726454652c1fb3ff045a433eb485105b68848dd5aff72508dd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[hidden-state-argmax-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.023968
      device_busy_p10_ms: 0.023744
      device_busy_p90_ms: 0.024544
      latency_ms: 0.023968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
