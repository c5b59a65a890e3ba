apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x56x56x256x1x1x0x1x1-convolution-2d-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 height=56 width=56 filters=256 kernel=1 stride=1 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 69.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3e46ed03a2f508ccf39f68da9ca7bec733a866e911b44abcdebc59dc58c07b88
  workloadDigest: sha256:57937d323ddf7bf1e865b25b379dba07c9a717ad1ec0051304eb9aa0ff40952b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8288
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[resnet-1x1-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.008288
      device_busy_p10_ms: 0.008224
      device_busy_p90_ms: 0.008383
      latency_ms: 0.0696155
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
