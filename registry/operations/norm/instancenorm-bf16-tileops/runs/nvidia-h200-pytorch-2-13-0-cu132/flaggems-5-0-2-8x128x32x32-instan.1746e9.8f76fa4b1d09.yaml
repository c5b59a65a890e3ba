apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x128x32x32-instancenorm-bf16-tileops
  title: FlagGems 5.0.2 at batch=8 channels=128 height=32 width=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:50a572ba1bf655a360d7fdb53844d9722c8f5e7cf41e28bae1fc8ccc93915e9c
  workloadDigest: sha256:e048c17458b5f2be56bec23c1563bcb1a3ec66d360388c277168fbd77e98835c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[image-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.0034565
      device_busy_p10_ms: 0.003424
      device_busy_p90_ms: 0.003584
      latency_ms: 0.0034565
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
