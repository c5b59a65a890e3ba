apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x512x28x28-prelu-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=512 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:59543f1b86e082bac00608047cfb5d32bfa2bbfebed1bffeaf0ebe8e7bf55175
  workloadDigest: sha256:60b471a84f9cfdff8d1f26ca22d4b79b23e54bbb3e04d3654fe93cb618f81c53
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8383
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_prelu_manifest_bench[cnn-feat-per-channel-deep-float16]/torch-compile
    metrics:
      device_busy_ms: 0.008383
      device_busy_p10_ms: 0.008255
      device_busy_p90_ms: 0.00864
      latency_ms: 0.008383
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
