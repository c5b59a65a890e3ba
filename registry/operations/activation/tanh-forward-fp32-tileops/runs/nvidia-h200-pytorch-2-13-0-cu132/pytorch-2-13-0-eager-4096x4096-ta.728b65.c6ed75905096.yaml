apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4096x4096-tanh-forward-fp32-tileops
  title: PyTorch 2.13.0 (eager) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6d536042863e48aa17a8e672f5a28bca8042623b8148319040351db4dff33372
  workloadDigest: sha256:e9017a4ed96497084a58cf4edc20d80859323b797589d0a46cd3d23a0f7e58e6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 34112
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-float32]/torch
    metrics:
      device_busy_ms: 0.034112
      device_busy_p10_ms: 0.033825
      device_busy_p90_ms: 0.035104
      latency_ms: 0.034112
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
