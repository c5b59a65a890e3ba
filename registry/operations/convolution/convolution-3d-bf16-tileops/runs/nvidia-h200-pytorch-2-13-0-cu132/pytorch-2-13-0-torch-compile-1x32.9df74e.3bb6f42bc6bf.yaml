apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x32x32x64x64x64x3x1x1x1x1-convolution-3d-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=32 depth=32 height=64 width=64 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 416 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:13f9944dd646aa4526463bc6e0fa418984ee8882cbf50f092d966d00e3d27fad
  workloadDigest: sha256:131c83af31521fdacea0843420d5cbe0740d5d8c0bc95ea64ae00d2a2a555195
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 115264
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[unet-encoder-k3-s1-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.115264
      device_busy_p10_ms: 0.114112
      device_busy_p90_ms: 0.116418
      latency_ms: 0.415553
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
