apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x8192-fused-add-layernorm-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c9e6d57bfec5cade7ce790274b49406f6780feab590a9a9f5a55b2c00c8c388c
  workloadDigest: sha256:50879a9613d998b4b28c2df003f89096d47f3030d083a9de087893793a24fdb7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 47328
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-70b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.047328
      device_busy_p10_ms: 0.046912
      device_busy_p90_ms: 0.048096
      latency_ms: 0.047328
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
