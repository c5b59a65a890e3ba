apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x1x24000x32x7x1x0x1x1-convolution-1d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 21.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b0a11c89790fc689aba8788d0abb4882cb04f656d94c2ea9f114d85c68042012
  workloadDigest: sha256:748e93093abd080a73afc769af4c288564fc3102485c28669ed177a9eefee576
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-bias-bfloat16]/torch
    metrics:
      device_busy_ms: 0.01064
      device_busy_p10_ms: 0.010496
      device_busy_p90_ms: 0.01088
      latency_ms: 0.0218085
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
