apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x256x28x28-instancenorm-with-weight-and-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=256 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:17ce9f50fc078f3a26d5ce44264f6c8ed7d8ac2f2e6865e660b6a7f18365ab86
  workloadDigest: sha256:6c2f11b160babc7b8c7242ed5695a4309c78fe228f98dc82a153cf7efb9134ab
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
    externalId: test_instance_norm_bench[wider-channel-affine-float16]/tileops
    metrics:
      device_busy_ms: 0.003456
      device_busy_p10_ms: 0.003392
      device_busy_p90_ms: 0.003552
      latency_ms: 0.003456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
