apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x80x3000x1280x3x1x0x1x1-convolution-1d-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=80 length=3000 filters=1280 kernel=3 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d40943d8678c421dc7cb178b39c015eca5b7345ef4b07e0d6aea6a9f9a95d4f4
  workloadDigest: sha256:b4d5ead70c636705968153a7aead343e54484c1052d03c96765c94b7672ff7c3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 48160
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[whisper-large-conv1-float16]/tileops
    metrics:
      device_busy_ms: 0.04816
      device_busy_p10_ms: 0.047808
      device_busy_p90_ms: 0.048704
      latency_ms: 0.04816
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
