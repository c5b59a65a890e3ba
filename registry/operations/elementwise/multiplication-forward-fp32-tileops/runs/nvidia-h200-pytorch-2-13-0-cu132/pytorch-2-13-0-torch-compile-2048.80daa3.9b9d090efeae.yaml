apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-multiplication-forward-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a53c093d6099ec455662b7fe213a3f7d318ebdb717d667f73bdaee9c2acdb860
  workloadDigest: sha256:3b0f5b86eb3f9a2a766d6cf211e3b71c6bb8dff32dca99bdbaa4511ba21ea4a1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26336
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[hidden-state-prefill-float32]/torch-compile
    metrics:
      device_busy_ms: 0.026336
      device_busy_p10_ms: 0.026112
      device_busy_p90_ms: 0.027201
      latency_ms: 0.026336
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
