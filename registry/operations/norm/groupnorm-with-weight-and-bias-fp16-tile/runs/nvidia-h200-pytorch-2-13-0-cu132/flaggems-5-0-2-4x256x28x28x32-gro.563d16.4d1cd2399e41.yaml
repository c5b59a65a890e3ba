apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x256x28x28x32-groupnorm-with-weight-and-bias-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 channels=256 height=28 width=28 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a23ae6099d8b114c36a1b514eca82e65a5fc1c0a377a7ec47b6047ea4ef412c6
  workloadDigest: sha256:39441dadbf77c58b3a5d14799f2570778a91d8f8d35b34a1b7f032d4042a9bd4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[wider-channel-g32-affine-float16]/flaggems
    metrics:
      device_busy_ms: 0.003968
      device_busy_p10_ms: 0.003872
      device_busy_p90_ms: 0.004065
      latency_ms: 0.003968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
