apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x4096-adaptive-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 hidden=4096
  description: With the gaps between its launches, a call from Python took 57.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:839e8b852393c8268879e11095912ae9007a6f91dc7acafee74f1c641b11808f
  workloadDigest: sha256:0613a9cbb43ed511176334862015370daace9e7e804ab7422909547ec60d08dd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10288
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[llama-8b-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.010288
      device_busy_p10_ms: 0.01008
      device_busy_p90_ms: 0.010624
      latency_ms: 0.05776
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
