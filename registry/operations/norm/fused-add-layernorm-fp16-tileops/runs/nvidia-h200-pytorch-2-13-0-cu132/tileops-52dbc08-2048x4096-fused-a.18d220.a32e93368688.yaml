apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-fused-add-layernorm-fp16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7a11ec0287f54b1efe6893558855288d030da4b994da99f50255fe8a9f0b22a1
  workloadDigest: sha256:f60ac29d67dc7d4e4ba6dc518dba39a04a18480081313c03c16b55137e2baa2d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-8b-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.021088
      device_busy_p10_ms: 0.020832
      device_busy_p90_ms: 0.021919
      latency_ms: 0.021088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
