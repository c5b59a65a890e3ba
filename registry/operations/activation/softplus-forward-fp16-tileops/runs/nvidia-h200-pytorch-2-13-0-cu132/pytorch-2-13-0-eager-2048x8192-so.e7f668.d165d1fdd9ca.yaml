apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x8192-softplus-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:35b10f10b4206ac1cec66f937901a5e1daacd7b98099d277728ce8755704eaa9
  workloadDigest: sha256:c3b0252e0856eb9f1eaf38d8cf203f5ed3a98b266e4306c7f1def398d7b25397
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 44896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softplus_manifest_bench[mlp-hidden-wide-float16]/torch
    metrics:
      device_busy_ms: 0.044896
      device_busy_p10_ms: 0.044768
      device_busy_p90_ms: 0.045248
      latency_ms: 0.044896
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
