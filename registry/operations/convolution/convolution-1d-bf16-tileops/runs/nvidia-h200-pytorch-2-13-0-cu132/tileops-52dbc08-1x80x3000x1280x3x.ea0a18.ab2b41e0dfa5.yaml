apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x80x3000x1280x3x1x0x1x1-convolution-1d-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=80 length=3000 filters=1280 kernel=3 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f42f7e05b3947b1e71e1ec9c2b6b25ab091bb632beaecfdbebf3492322f907c4
  workloadDigest: sha256:424899290bca80772a76c245f9d3dbd9057baf0c7749c4f78756d548ca5ecc32
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 48480
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[whisper-large-conv1-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.04848
      device_busy_p10_ms: 0.048065
      device_busy_p90_ms: 0.049057
      latency_ms: 0.04848
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
