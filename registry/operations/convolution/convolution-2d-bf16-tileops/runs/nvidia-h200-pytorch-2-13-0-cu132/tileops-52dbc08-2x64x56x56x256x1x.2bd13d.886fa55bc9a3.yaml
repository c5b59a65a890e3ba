apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x64x56x56x256x1x1x0x1x1-convolution-2d-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=64 height=56 width=56 filters=256 kernel=1 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:65497d0cba31bfbc720d205eeed60f7e25b3e81f3380b487d18ec6abc5c2b418
  workloadDigest: sha256:57937d323ddf7bf1e865b25b379dba07c9a717ad1ec0051304eb9aa0ff40952b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4384
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-1x1-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.004384
      device_busy_p10_ms: 0.00432
      device_busy_p90_ms: 0.004416
      latency_ms: 0.004384
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
