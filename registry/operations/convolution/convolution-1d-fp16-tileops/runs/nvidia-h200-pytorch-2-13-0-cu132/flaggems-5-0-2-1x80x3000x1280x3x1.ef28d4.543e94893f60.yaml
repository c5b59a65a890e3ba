apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x80x3000x1280x3x1x0x1x1-convolution-1d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=80 length=3000 filters=1280 kernel=3 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 165 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b466ce3aa70c11ba6768fd215ebe3857f69a8ea6aab511f892492118b512048f
  workloadDigest: sha256:b4d5ead70c636705968153a7aead343e54484c1052d03c96765c94b7672ff7c3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 112368
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[whisper-large-conv1-float16]/flaggems
    metrics:
      device_busy_ms: 0.112368
      device_busy_p10_ms: 0.110143
      device_busy_p90_ms: 0.113441
      latency_ms: 0.164577
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
