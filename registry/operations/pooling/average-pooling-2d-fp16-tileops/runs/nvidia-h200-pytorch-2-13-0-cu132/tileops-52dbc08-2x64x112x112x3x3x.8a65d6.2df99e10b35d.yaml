apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x64x112x112x3x3x2x2x1x1x0-average-pooling-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=64 height=112 width=112 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=1 padding_w=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a187f83a6808617fb641d3d9ddbed8567b4fc2de8e92057537c0e6983a00d777
  workloadDigest: sha256:2eb814008054a48d5bb6e6391966c54c7143d1af39461a403f325baefb91cbc9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3984
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_avg_pool2d_bench[vision-3x3-s2-float16]/tileops
    metrics:
      device_busy_ms: 0.0039845
      device_busy_p10_ms: 0.003872
      device_busy_p90_ms: 0.004128
      latency_ms: 0.0039845
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
