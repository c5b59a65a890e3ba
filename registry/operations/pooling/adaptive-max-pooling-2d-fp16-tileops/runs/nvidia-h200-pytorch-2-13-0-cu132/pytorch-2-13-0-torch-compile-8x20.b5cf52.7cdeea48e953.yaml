apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x2048x7x7x1x1-adaptive-max-pooling-2d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 channels=2048 height=7 width=7 out_height=1 out_width=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e9f1699ec8932dd43692400ed180d1ce62d9ee09fd8d652e6d239e25d2864ad7
  workloadDigest: sha256:198736f92a6e906d112a39d0cc7c12c1430355b9a6c07ec73459ca5f37caf7e6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3776
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_bench[global-1x1-float16]/torch-compile
    metrics:
      device_busy_ms: 0.003776
      device_busy_p10_ms: 0.003712
      device_busy_p90_ms: 0.00384
      latency_ms: 0.003776
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
