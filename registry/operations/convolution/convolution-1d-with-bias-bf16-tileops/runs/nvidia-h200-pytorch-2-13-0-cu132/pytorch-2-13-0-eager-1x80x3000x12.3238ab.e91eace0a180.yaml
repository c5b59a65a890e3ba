apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x80x3000x1280x3x1x0x1x1-convolution-1d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=80 length=3000 filters=1280 kernel=3 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 104 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b0a11c89790fc689aba8788d0abb4882cb04f656d94c2ea9f114d85c68042012
  workloadDigest: sha256:a77873628a3425480c2cc12be59b3ea3cb04215542aa16714e5d0226ce525a4d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 69312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[whisper-large-conv1-bias-bfloat16]/torch
    metrics:
      device_busy_ms: 0.069312
      device_busy_p10_ms: 0.069024
      device_busy_p90_ms: 0.069664
      latency_ms: 0.103712
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
