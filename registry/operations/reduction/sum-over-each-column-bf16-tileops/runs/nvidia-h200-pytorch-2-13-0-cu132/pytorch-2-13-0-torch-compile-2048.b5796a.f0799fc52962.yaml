apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-sum-over-each-column-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  description: With the gaps between its launches, a call from Python took 13.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8b9ccbfcedd11fb365b1c5adb39c97c4df6ef848fae5b21a80085fe561793c62
  workloadDigest: sha256:93d0fba78258b34c00da3427040393ae95688026e27da89260de40dd359d83a0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11134
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_sum_bench[hidden-state-reduce-dim0-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0111345
      device_busy_p10_ms: 0.011008
      device_busy_p90_ms: 0.011328
      latency_ms: 0.0134885
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
