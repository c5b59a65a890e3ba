apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x32x56x56x32x3x1x1x1x32-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=32 height=56 width=56 filters=32 kernel=3 stride=1 padding=1 dilation=1 groups=32
  description: With the gaps between its launches, a call from Python took 100 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:89ae38434d8a52c8b42507dce40908ebb8ea4b96d49e12176ed8da00c00b790d
  workloadDigest: sha256:1e37b7bafbf35243b5396e9ada88f2f437e76ba920ceaa78d143ba40dee8a28d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5568
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[mobilenetv2-depthwise-float16]/torch-compile
    metrics:
      device_busy_ms: 0.005568
      device_busy_p10_ms: 0.005442
      device_busy_p90_ms: 0.005698
      latency_ms: 0.10016
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
