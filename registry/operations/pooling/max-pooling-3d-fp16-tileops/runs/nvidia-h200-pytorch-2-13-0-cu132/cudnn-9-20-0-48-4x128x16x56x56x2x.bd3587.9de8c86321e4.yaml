apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: cudnn-9-20-0-48-4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-fp16-tileops
  title: cuDNN 9.20.0.48 at batch=4 channels=128 depth=16 height=56 width=56 kernel_d=2 kernel_h=2 kernel_w=2 stride_d=2 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5dc9e758620b2bd20726f014013e0ffe06ab7e11080f13ce0d5a9955a6b7852e
  workloadDigest: sha256:27de8d0068a5e3577a9a78da7b353070032e62c86a15633eb7eec074d55d49c1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 60944
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_bench[c3d-pool2-float16]/cudnn
    metrics:
      device_busy_ms: 0.060944
      device_busy_p10_ms: 0.060543
      device_busy_p90_ms: 0.06144
      latency_ms: 0.060944
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
