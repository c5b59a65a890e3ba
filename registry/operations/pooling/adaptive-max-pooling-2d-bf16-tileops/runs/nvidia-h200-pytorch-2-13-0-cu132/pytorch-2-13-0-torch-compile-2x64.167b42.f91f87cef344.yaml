apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x55x57x7x7-adaptive-max-pooling-2d-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 height=55 width=57 out_height=7 out_width=7
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d49243374f4db618962ed36bae43eb6b36f19d30aa832420ef9f6dc924b84466
  workloadDigest: sha256:8918ebfbe88c45a3807c950417b119a1d5bc2a8d758c57ee192053767fb04fb1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_bench[nondiv-7x7-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0114245
      device_busy_p10_ms: 0.011296
      device_busy_p90_ms: 0.011648
      latency_ms: 0.0114245
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
