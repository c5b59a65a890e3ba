apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-adaptive-layernorm-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e7df5fc4358661e2399af951a434e7c6eeb552d28a6cf44acc27dc73a4b07f11
  workloadDigest: sha256:effb0a59934cd14bbf0f7fc4d3c623a2ed4a67375da1bb99602adf5b17f0afeb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19872
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[llama-8b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.019872
      device_busy_p10_ms: 0.019681
      device_busy_p90_ms: 0.020736
      latency_ms: 0.019872
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
