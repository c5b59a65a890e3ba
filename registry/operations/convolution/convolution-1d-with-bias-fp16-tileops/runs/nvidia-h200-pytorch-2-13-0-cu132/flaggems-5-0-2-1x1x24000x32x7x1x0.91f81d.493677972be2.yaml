apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-1x1x24000x32x7x1x0x1x1-convolution-1d-with-bias-fp16-tileops
  title: FlagGems 5.0.2 at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8241714f0460bc9d4aee9945047ed7f3ca00d8af34befadf28f3443e331982ae
  workloadDigest: sha256:a5680fc3208b2d7f5cc57df5853f2b19d17e98131fbf7290347cedcea8d02e78
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23552
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-bias-float16]/flaggems
    metrics:
      device_busy_ms: 0.023552
      device_busy_p10_ms: 0.022752
      device_busy_p90_ms: 0.024064
      latency_ms: 0.023552
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
