apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32x4096-softmax-forward-batched-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:49e1470ebb185cbb7ee8af10fa13cfb2c9d81b868dae76b947e4f134f6878b3f
  workloadDigest: sha256:36df5cdadf9a5611b5ae7c8b1079a0b5f45d88373844e7e43f5f6071f0b9a368
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11232
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[attn-weights-4k-float16]/tileops
    metrics:
      device_busy_ms: 0.011232
      device_busy_p10_ms: 0.011072
      device_busy_p90_ms: 0.01152
      latency_ms: 0.011232
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
