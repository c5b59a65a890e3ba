apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-multiplication-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e9876eb83fc9ef65b26e45557dde42cca6ddaa2edf78d25d64e07c9c04698d9d
  workloadDigest: sha256:b625fa1f3f2e4656abafcbcdb3cff1ec4744707bcadfd4976c2e51da04038379
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14752
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[hidden-state-prefill-bfloat16]/torch
    metrics:
      device_busy_ms: 0.014752
      device_busy_p10_ms: 0.014624
      device_busy_p90_ms: 0.015648
      latency_ms: 0.014752
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
