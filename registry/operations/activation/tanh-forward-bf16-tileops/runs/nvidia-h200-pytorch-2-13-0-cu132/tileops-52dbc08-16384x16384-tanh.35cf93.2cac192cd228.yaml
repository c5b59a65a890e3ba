apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16384x16384-tanh-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=16384 columns=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:28d81d3c720976948927c2c304215f2e47c244808e031a29c2070204595246d3
  workloadDigest: sha256:a087ba823b412ae14a4ffcbcb9df2fa6ffa71b8bef0c71c204acb657c2f422d9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 302689
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-256M-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.302689
      device_busy_p10_ms: 0.301761
      device_busy_p90_ms: 0.303681
      latency_ms: 0.302689
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
