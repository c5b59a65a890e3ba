apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x8192-elu-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:92ea9c06d41e31b9f5f46588d547a545329ef03f362f4170adbe6c2579be963d
  workloadDigest: sha256:3a8ffb82de207c9779b053fb5b3bae4ccef5d57547776efe5e179dd2599e98a1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 32848
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_elu_manifest_bench[mlp-hidden-wide-float16]/torch
    metrics:
      device_busy_ms: 0.0328485
      device_busy_p10_ms: 0.03264
      device_busy_p90_ms: 0.033472
      latency_ms: 0.0328485
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
