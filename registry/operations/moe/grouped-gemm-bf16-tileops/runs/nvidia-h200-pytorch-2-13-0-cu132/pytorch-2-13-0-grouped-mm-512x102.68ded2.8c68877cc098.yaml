apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-grouped-mm-512x1024x4096x1024-grouped-gemm-bf16-tileops
  title: PyTorch 2.13.0 (grouped_mm) at experts=512 m=1024 n=4096 k=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9861c790603246953c6d2bdcb2b6e2c22d98762d31b3e9b17d9dfa6e002866f4
  workloadDigest: sha256:c2ddb01b4f3b29a7ba51f612b4d1098734ce2ed16cd4cf957268e57a0bba027b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 13
    latencyNs:
      median: 7435100
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[qwen3.5-397B-down-T52429]/torch
    metrics:
      device_busy_ms: 7.4351
      device_busy_p10_ms: 7.32137
      device_busy_p90_ms: 7.49539
      latency_ms: 7.47418
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
