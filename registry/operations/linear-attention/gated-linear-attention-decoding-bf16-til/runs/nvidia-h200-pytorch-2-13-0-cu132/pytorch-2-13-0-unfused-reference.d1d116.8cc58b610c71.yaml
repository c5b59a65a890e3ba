apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x48x128x128-gated-linear-attention-decoding-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 heads=48 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 348 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9db41a077fde3c1e066a9ca190b1b62c95fd3fdb454cf146564d3435e2bef7a3
  workloadDigest: sha256:1cf48b6081ad74d89011ed33482dd9900b95a7263aaa4707cda7d05763ea99d0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:13.213225Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 40447
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_decode_bench[gla-decode-serving-b1-h48-d128-bfloat16]/torch
    metrics:
      device_busy_ms: 0.040447
      device_busy_p10_ms: 0.039966
      device_busy_p90_ms: 0.040863
      latency_ms: 0.347697
      n_kernels: 13
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
