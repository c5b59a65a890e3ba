apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-cumulative-product-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:35322810a5b995c090e84c39f4abf2a3e3d3206cdfd4efe5e63e38f961c5d26f
  workloadDigest: sha256:b8851d3aa8cdde7899f67d2b37c81b23e7dab89208f35cc006058a6facdafb27
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:44:54.688431Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24384
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_cumprod_bench[hidden-state-scan-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.024384
      device_busy_p10_ms: 0.024287
      device_busy_p90_ms: 0.024865
      latency_ms: 0.024384
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
