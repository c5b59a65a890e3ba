apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x128x32x32-instancenorm-with-weight-and-bias-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 channels=128 height=32 width=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:92cee8b507d4a25228a90c7791cd5c0db6fd93f2b9180aee305444bff0b3d1a2
  workloadDigest: sha256:ae6371e69c2f66609ce9294697b45c64303032f85a569c2f1fd72f9b7c09ebd6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[image-affine-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003424
      device_busy_p10_ms: 0.003391
      device_busy_p90_ms: 0.003488
      latency_ms: 0.003424
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
