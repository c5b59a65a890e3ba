apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x256x14x14x1024x1x1x0x1x1-convolution-2d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=256 height=14 width=14 filters=1024 kernel=1 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 321 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:20e7c5c1d4f8d03e6f7d8268e54e9dd076b3e4b8cb1ddfcf9d4d0ccb14cf4e6f
  workloadDigest: sha256:b2e2ef1f8753c1042818749e97083bc930cd55ec73f28419eda0e780f62a1179
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7072
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[late-stage-1x1-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0070715
      device_busy_p10_ms: 0.006944
      device_busy_p90_ms: 0.007264
      latency_ms: 0.320881
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
