apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x128x600x256x10x1x0x1x1-convolution-1d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=128 length=600 filters=256 kernel=10 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 59.9 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a08bc01afd2d851b762652540653a5071588f1f33be9b1f558da765a8748c437
  workloadDigest: sha256:1644f06f773f1b456c3abf79e5f49bb3bd00f727358240843be49c7e81c64efd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16960
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-deep-float16]/torch
    metrics:
      device_busy_ms: 0.0169595
      device_busy_p10_ms: 0.016767
      device_busy_p90_ms: 0.017248
      latency_ms: 0.0598725
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
