apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x256x28x28x32-groupnorm-with-weight-and-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=256 height=28 width=28 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e509a1bee14c6f5733f0064007dbc6c926f31877c961a7d872d1f527dda70c5e
  workloadDigest: sha256:39441dadbf77c58b3a5d14799f2570778a91d8f8d35b34a1b7f032d4042a9bd4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5952
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[wider-channel-g32-affine-float16]/tileops
    metrics:
      device_busy_ms: 0.005952
      device_busy_p10_ms: 0.005856
      device_busy_p90_ms: 0.006048
      latency_ms: 0.005952
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
