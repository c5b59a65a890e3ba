apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1024x1152-adaptive-layernorm-fp16-tileops
  title: TileOPs 52dbc08 at tokens=1024 hidden=1152
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f8d19d75d4a2c2de80bccaa60ad94ce4764794bb267647bac0a8003565faa576
  workloadDigest: sha256:7a07bce5c2322e75c83647e62c9a4faeec245dfd036237620b931fbc01988204
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5248
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[dit-xl-2-float16]/tileops
    metrics:
      device_busy_ms: 0.005248
      device_busy_p10_ms: 0.00512
      device_busy_p90_ms: 0.005408
      latency_ms: 0.005248
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
