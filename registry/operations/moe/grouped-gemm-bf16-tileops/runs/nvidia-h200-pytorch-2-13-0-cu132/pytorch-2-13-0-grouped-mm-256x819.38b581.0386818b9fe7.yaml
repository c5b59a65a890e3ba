apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-grouped-mm-256x8192x4096x6144-grouped-gemm-bf16-tileops
  title: PyTorch 2.13.0 (grouped_mm) at experts=256 m=8192 n=4096 k=6144
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9861c790603246953c6d2bdcb2b6e2c22d98762d31b3e9b17d9dfa6e002866f4
  workloadDigest: sha256:4c5aaecce3dc49ca5a7fea172df8bf2a36aece37c9b98a657a5672c6d44df31d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:55:03.257027Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 171861000
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.13
  sourceNative:
    source: tileops
    externalId: test_grouped_gemm_baselines[GLM-5-744B-up-T=262144]/torch
    metrics:
      device_busy_ms: 171.861
      device_busy_p10_ms: 163.526
      device_busy_p90_ms: 178.924
      latency_ms: 171.879
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
