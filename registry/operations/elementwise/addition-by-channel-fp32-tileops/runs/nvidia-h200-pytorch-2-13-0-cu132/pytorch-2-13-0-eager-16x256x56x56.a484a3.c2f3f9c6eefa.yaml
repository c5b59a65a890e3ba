apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x56x56-addition-by-channel-fp32-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c49d44a44afcad5a69628a4ee4b87fc07a5081896b893cb8e867d75dbfc993b2
  workloadDigest: sha256:ce0f641fdd001914565f094d752588d6fbc627f699a49ae720e7e474e9731158
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 49312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[cnn-feat-broadcast-float32]/torch
    metrics:
      device_busy_ms: 0.049312
      device_busy_p10_ms: 0.049088
      device_busy_p90_ms: 0.049984
      latency_ms: 0.049312
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
