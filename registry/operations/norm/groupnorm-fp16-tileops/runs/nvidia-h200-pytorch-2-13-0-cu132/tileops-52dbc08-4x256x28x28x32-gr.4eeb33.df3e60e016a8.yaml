apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x256x28x28x32-groupnorm-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=256 height=28 width=28 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:96e2a811329d8fbcc112299f9a144a1e85f53449f5ee265ad85104c386f0ab90
  workloadDigest: sha256:93052dd971cdc7d2fba601459944342003e910a6efc5321a3a5a2f3aa0077cb9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4800
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[wider-channel-g32-float16]/tileops
    metrics:
      device_busy_ms: 0.0048
      device_busy_p10_ms: 0.004736
      device_busy_p90_ms: 0.004928
      latency_ms: 0.0048
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
