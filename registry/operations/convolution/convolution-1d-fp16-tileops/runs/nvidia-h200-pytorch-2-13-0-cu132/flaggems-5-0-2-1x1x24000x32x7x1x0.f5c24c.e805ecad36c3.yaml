apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x1x24000x32x7x1x0x1x1-convolution-1d-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 78.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b466ce3aa70c11ba6768fd215ebe3857f69a8ea6aab511f892492118b512048f
  workloadDigest: sha256:32f743ff885f15dfb06088572f770861dd7c20d46493fb60100054a17b1ed434
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24480
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-float16]/flaggems
    metrics:
      device_busy_ms: 0.02448
      device_busy_p10_ms: 0.023617
      device_busy_p90_ms: 0.024959
      latency_ms: 0.078513
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
