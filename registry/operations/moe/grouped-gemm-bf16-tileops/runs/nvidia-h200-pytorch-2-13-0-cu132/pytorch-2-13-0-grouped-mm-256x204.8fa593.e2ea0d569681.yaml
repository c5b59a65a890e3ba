apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-grouped-mm-256x2048x4096x6144-grouped-gemm-bf16-tileops
  title: PyTorch 2.13.0 (grouped_mm) at experts=256 m=2048 n=4096 k=6144
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9861c790603246953c6d2bdcb2b6e2c22d98762d31b3e9b17d9dfa6e002866f4
  workloadDigest: sha256:03ef56f4a93cb77629a9258a1281228d8185de5897a3c3134f8fef2daa6f8853
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 41882900
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.29
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-up-T=65536]/torch
    metrics:
      device_busy_ms: 41.8829
      device_busy_p10_ms: 38.1121
      device_busy_p90_ms: 50.0051
      latency_ms: 41.9004
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
