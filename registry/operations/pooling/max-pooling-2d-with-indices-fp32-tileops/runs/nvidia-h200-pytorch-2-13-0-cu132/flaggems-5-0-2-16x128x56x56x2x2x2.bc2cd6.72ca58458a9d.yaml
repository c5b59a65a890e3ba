apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp32-tileops
  title: FlagGems 5.0.2 at batch=16 channels=128 height=56 width=56 kernel_h=2 kernel_w=2 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7f6628b77db9ebf038fb99f6c168f14e0e5651670ac3f87d7ad129ff32656de8
  workloadDigest: sha256:64e400ee3f7d0055242784268fbf8b8cba4f5e3307d984b5be0fae2394aeadcf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16768
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[vgg-block-float32]/flaggems
    metrics:
      device_busy_ms: 0.0167685
      device_busy_p10_ms: 0.016608
      device_busy_p90_ms: 0.017377
      latency_ms: 0.0167685
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
