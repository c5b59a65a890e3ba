apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x128x32x32x32-groupnorm-fp16-tileops
  title: FlagGems 5.0.2 at batch=8 channels=128 height=32 width=32 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6ca35923041fcfdab3fb34168df8e3c06b3fe58735a80971fcd3410036e72ff3
  workloadDigest: sha256:e32aba1af26f8884134f742cbb9e4cd7b406fd940257a5ba08f290090437f973
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3584
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[image-g32-float16]/flaggems
    metrics:
      device_busy_ms: 0.003584
      device_busy_p10_ms: 0.00352
      device_busy_p90_ms: 0.003649
      latency_ms: 0.003584
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
