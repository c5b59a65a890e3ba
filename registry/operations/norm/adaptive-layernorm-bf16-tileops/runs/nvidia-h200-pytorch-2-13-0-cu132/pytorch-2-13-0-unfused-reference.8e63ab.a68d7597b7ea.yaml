apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x4096-adaptive-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 hidden=4096
  description: With the gaps between its launches, a call from Python took 70.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:839e8b852393c8268879e11095912ae9007a6f91dc7acafee74f1c641b11808f
  workloadDigest: sha256:effb0a59934cd14bbf0f7fc4d3c623a2ed4a67375da1bb99602adf5b17f0afeb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 41760
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[llama-8b-prefill-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.04176
      device_busy_p10_ms: 0.041248
      device_busy_p90_ms: 0.042496
      latency_ms: 0.0700795
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
