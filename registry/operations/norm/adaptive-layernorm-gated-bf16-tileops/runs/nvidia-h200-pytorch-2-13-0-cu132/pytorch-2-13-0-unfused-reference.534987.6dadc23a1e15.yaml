apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1024x1152-adaptive-layernorm-gated-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1024 hidden=1152
  description: With the gaps between its launches, a call from Python took 94.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:12ad2baef5e8f87a359a02c39fa9f27d68d37320546b570d92c12693c1b68253
  workloadDigest: sha256:fe55c3ca0f340a51eec704171831aa6d285d2b5faa05b3bcf865ab95fb0b050b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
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
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[dit-xl-2-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.0147525
      device_busy_p10_ms: 0.014592
      device_busy_p90_ms: 0.015103
      latency_ms: 0.094032
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
