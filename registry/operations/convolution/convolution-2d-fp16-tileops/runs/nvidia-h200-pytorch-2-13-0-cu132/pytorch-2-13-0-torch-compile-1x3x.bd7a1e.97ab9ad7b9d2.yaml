apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x3x112x112x64x3x2x1x1x1-convolution-2d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=3 height=112 width=112 filters=64 kernel=3 stride=2 padding=1 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 118 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:89ae38434d8a52c8b42507dce40908ebb8ea4b96d49e12176ed8da00c00b790d
  workloadDigest: sha256:4142fe6a64fb72c4e122877dfcb9f62ed9b93e05adb5ff4ee27b9cb555850cfc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stem-3x3-s2-float16]/torch-compile
    metrics:
      device_busy_ms: 0.009312
      device_busy_p10_ms: 0.009183
      device_busy_p90_ms: 0.009536
      latency_ms: 0.117856
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
