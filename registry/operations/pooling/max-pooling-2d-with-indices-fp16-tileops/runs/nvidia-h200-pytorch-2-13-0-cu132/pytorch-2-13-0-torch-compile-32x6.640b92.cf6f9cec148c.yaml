apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x64x112x112x3x3x2x2x1x1x0-max-pooling-2d-with-indices-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 channels=64 height=112 width=112 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=1 padding_w=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:307ed2113655295d2433bc69626e3424aa3ae41431958a882b13fcb698b13f17
  workloadDigest: sha256:235182fdf8c8786ec43da641d4f71bf3e14489d9f43123b28ea975d3f3dca93a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 69152
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[resnet-stem-float16]/torch-compile
    metrics:
      device_busy_ms: 0.069152
      device_busy_p10_ms: 0.0688
      device_busy_p90_ms: 0.069504
      latency_ms: 0.069152
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
