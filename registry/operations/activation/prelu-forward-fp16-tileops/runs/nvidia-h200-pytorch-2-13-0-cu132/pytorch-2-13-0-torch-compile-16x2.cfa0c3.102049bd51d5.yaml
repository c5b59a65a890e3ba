apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x56x56-prelu-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:59543f1b86e082bac00608047cfb5d32bfa2bbfebed1bffeaf0ebe8e7bf55175
  workloadDigest: sha256:25c07b8f65cf7c21e3813ea510ef124affbfe518400db1e20b7b3400de090483
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14624
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_prelu_manifest_bench[cnn-feat-per-channel-float16]/torch-compile
    metrics:
      device_busy_ms: 0.014624
      device_busy_p10_ms: 0.014496
      device_busy_p90_ms: 0.015456
      latency_ms: 0.014624
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
