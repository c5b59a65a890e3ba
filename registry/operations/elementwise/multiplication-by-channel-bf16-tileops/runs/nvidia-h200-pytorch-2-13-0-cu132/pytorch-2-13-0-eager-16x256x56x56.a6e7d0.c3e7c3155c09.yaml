apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x56x56-multiplication-by-channel-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:79a2f548697e1658f09d57d851d8f6765b2bb466969e7546366f45cd88d23dca
  workloadDigest: sha256:d1d0f6287598a292023b081a455c8c0eeea760942b2e20f7bedbabdb0f3d339f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 46272
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[cnn-feat-broadcast-bfloat16]/torch
    metrics:
      device_busy_ms: 0.046272
      device_busy_p10_ms: 0.045888
      device_busy_p90_ms: 0.046848
      latency_ms: 0.046272
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
