apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp32-tileops
  title: TileOPs 52dbc08 at batch=16 channels=128 height=56 width=56 kernel_h=2 kernel_w=2 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d23d1dc3f95e712baf3f03d2b9e5dba9d08c62b2973767ebe6a3ea87d50f4462
  workloadDigest: sha256:64e400ee3f7d0055242784268fbf8b8cba4f5e3307d984b5be0fae2394aeadcf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19520
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[vgg-block-float32]/tileops
    metrics:
      device_busy_ms: 0.01952
      device_busy_p10_ms: 0.019424
      device_busy_p90_ms: 0.019904
      latency_ms: 0.01952
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
