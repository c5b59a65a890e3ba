apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x14336-gelu-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:10d75e14b1ba5c4cd03c15fac505c032cf44408d93fe6b5eb16a2c6bffb2d948
  workloadDigest: sha256:505bbc9cbc0ca574ab76858ba43f0b92d2c6eb012f7d767a0e33323b493cb177
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 47808
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_manifest_bench[llama-8b-ffn-prefill-float16]/torch
    metrics:
      device_busy_ms: 0.047808
      device_busy_p10_ms: 0.047488
      device_busy_p90_ms: 0.048256
      latency_ms: 0.047808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
