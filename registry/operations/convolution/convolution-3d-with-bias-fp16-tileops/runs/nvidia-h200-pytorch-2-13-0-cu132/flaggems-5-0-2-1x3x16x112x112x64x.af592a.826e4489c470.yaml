apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x3x16x112x112x64x3x1x1x1x1-convolution-3d-with-bias-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=3 depth=16 height=112 width=112 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:74f4f6c4d596d02d5f53661000854d06cc87396be3cd658a68c3ac9e1d7b6d49
  workloadDigest: sha256:ffd5c016d73a31c11d89062a3b88157974dc58fa24486105cf58a7847c86cbeb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 84961
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[r3d-stem-k3-s1-bias-float16]/flaggems
    metrics:
      device_busy_ms: 0.084961
      device_busy_p10_ms: 0.084672
      device_busy_p90_ms: 0.085345
      latency_ms: 0.084961
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
