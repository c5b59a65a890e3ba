apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x4096-fused-add-layernorm-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 hidden=4096
  description: With the gaps between its launches, a call from Python took 188 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b20a253202d6deea11bcdf7eade36ad93e7c987ce28bf7ab63d15a04cd8ab2ab
  workloadDigest: sha256:f60ac29d67dc7d4e4ba6dc518dba39a04a18480081313c03c16b55137e2baa2d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 115938
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-8b-prefill-float16]/torch-ref
    metrics:
      device_busy_ms: 0.115938
      device_busy_p10_ms: 0.115328
      device_busy_p90_ms: 0.116511
      latency_ms: 0.187568
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
