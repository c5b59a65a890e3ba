apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x30x30x16-groupnorm-with-weight-and-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=128 height=30 width=30 groups=16
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e509a1bee14c6f5733f0064007dbc6c926f31877c961a7d872d1f527dda70c5e
  workloadDigest: sha256:edf0d23122da489540b9c07761e9a1100fd5759daa554dffeb866f82e1fbff4c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6080
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[tail-spatial-g16-affine-float16]/tileops
    metrics:
      device_busy_ms: 0.00608
      device_busy_p10_ms: 0.005984
      device_busy_p90_ms: 0.006208
      latency_ms: 0.00608
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
