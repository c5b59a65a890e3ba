apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2048x4096-rms-norm-forward-bf16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b9195c5362dd04a3bb9865f4b38d7f879fb709dcc857b8db5e66ed501b79b9d8
  workloadDigest: sha256:2ad825b29b4890cd2c1ce6e66dda3816f3852e2cd587107c533e8a200464090b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-8b-prefill-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.01088
      device_busy_p10_ms: 0.010688
      device_busy_p90_ms: 0.011136
      latency_ms: 0.01088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
