apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-softplus-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:da74fdbd65f8f018a21e2cd3d6e426bd80b2314586bc97755a62649746a1776f
  workloadDigest: sha256:c3b0252e0856eb9f1eaf38d8cf203f5ed3a98b266e4306c7f1def398d7b25397
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 32832
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softplus_manifest_bench[mlp-hidden-wide-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0328325
      device_busy_p10_ms: 0.032672
      device_busy_p90_ms: 0.033441
      latency_ms: 0.0328325
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
