apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x128x28x28x128x3x2x1x1x1-convolution-2d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=128 height=28 width=28 filters=128 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 254 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:68f8ff97c601efb301b244e7a922eaef5149ba6d052c8d62bfe09f002a8bf33e
  workloadDigest: sha256:5e3a4aaf4a001dce79b8cf22756b1c2e1b9de579a2e107d9dfe7c30919ae194f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12416
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stride2-bias-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.012416
      device_busy_p10_ms: 0.012289
      device_busy_p90_ms: 0.012576
      latency_ms: 0.25376
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
