apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1024x1152-adaptive-layernorm-gated-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1024 hidden=1152
  description: With the gaps between its launches, a call from Python took 93.2 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9280cd335a80356888a5234ce86d62a14100287e3348b3f6744d50d356330809
  workloadDigest: sha256:6c9f44f703037bdd75a419ca8351a86a5ac15f0d8bcb46fac941e947ff2f9073
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14783
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[dit-xl-2-float16]/torch-ref
    metrics:
      device_busy_ms: 0.014783
      device_busy_p10_ms: 0.014624
      device_busy_p90_ms: 0.0152
      latency_ms: 0.0932
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
