apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x56x56x64x3x1x1x1x1-convolution-2d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 height=56 width=56 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 118 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:68f8ff97c601efb301b244e7a922eaef5149ba6d052c8d62bfe09f002a8bf33e
  workloadDigest: sha256:a4ed6bd253bb4860a2c38446a70c3e3f22e539c7c1a313d3f4a90d255d1b023e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12608
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-3x3-bias-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.012608
      device_busy_p10_ms: 0.01248
      device_busy_p90_ms: 0.0128
      latency_ms: 0.118288
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
