apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x30x30x16-groupnorm-with-weight-and-bias-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 channels=128 height=30 width=30 groups=16
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a23ae6099d8b114c36a1b514eca82e65a5fc1c0a377a7ec47b6047ea4ef412c6
  workloadDigest: sha256:edf0d23122da489540b9c07761e9a1100fd5759daa554dffeb866f82e1fbff4c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4064
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[tail-spatial-g16-affine-float16]/flaggems
    metrics:
      device_busy_ms: 0.004064
      device_busy_p10_ms: 0.004
      device_busy_p90_ms: 0.004192
      latency_ms: 0.004064
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
