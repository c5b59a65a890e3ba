apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x256x28x28-instancenorm-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=256 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:50c0c94f11db5c6b3cb4f39e52d7ec4f752b7832858f33ebeb1ca17f35708570
  workloadDigest: sha256:11448db355280ea716f503f4f8a30cc5d440e0b6732dc1a5a2fe83da925dafa7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3328
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[wider-channel-float16]/tileops
    metrics:
      device_busy_ms: 0.003328
      device_busy_p10_ms: 0.003296
      device_busy_p90_ms: 0.003392
      latency_ms: 0.003328
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
