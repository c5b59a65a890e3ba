apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-fp32-tileops
  title: TileOPs 52dbc08 at batch=32 channels=64 height=55 width=55 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1f6c80d35a52a49bb6027cce2ab53c249037ea36aa94760f3b02a881bbb537a0
  workloadDigest: sha256:bb031b1a42905b949b2437cc6aa630301cce766e152243994820c2cd53ea42ae
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_bench[alexnet-ceil-float32]/tileops
    metrics:
      device_busy_ms: 0.01264
      device_busy_p10_ms: 0.01248
      device_busy_p90_ms: 0.01328
      latency_ms: 0.01264
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
