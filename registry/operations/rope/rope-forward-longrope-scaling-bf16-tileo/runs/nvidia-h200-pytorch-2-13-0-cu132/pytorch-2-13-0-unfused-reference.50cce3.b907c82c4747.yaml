apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x8192x1x128-rope-forward-longrope-scaling-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=8192 heads=1 head_dim=128
  description: With the gaps between its launches, a call from Python took 101 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5dca8977e73bf523495e1d881e22b94a167f58ec90d73eccd326ba0e6bf00240
  workloadDigest: sha256:2870552db6a383cce412d18a9545748dd37ed4ce5cd5c3dcf7b7928157d2e2bc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15904
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_rope_longrope_bench[longrope-1d-8k-d128-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.0159035
      device_busy_p10_ms: 0.015745
      device_busy_p90_ms: 0.016096
      latency_ms: 0.10064
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
