apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x3x16x112x112x64x3x1x1x1x1-convolution-3d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=3 depth=16 height=112 width=112 filters=64 kernel=3 stride=1 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 611 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:14b0520342f92aac35a99bb7a88f11be208630c013e1b4d5a6197bc869146125
  workloadDigest: sha256:ffd5c016d73a31c11d89062a3b88157974dc58fa24486105cf58a7847c86cbeb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 126112
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv3d_bench[r3d-stem-k3-s1-bias-float16]/torch-compile
    metrics:
      device_busy_ms: 0.126112
      device_busy_p10_ms: 0.125727
      device_busy_p90_ms: 0.12656
      latency_ms: 0.61085
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
