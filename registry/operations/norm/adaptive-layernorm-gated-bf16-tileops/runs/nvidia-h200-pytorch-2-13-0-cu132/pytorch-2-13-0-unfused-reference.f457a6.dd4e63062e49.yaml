apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x4096-adaptive-layernorm-gated-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 hidden=4096
  description: With the gaps between its launches, a call from Python took 91.2 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:12ad2baef5e8f87a359a02c39fa9f27d68d37320546b570d92c12693c1b68253
  workloadDigest: sha256:46ed5a24f8e5d6b0e50813406f2163d373c08cf82a42c86b9b4fca9fba0b5191
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[llama-8b-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.011696
      device_busy_p10_ms: 0.011392
      device_busy_p90_ms: 0.012064
      latency_ms: 0.091248
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
