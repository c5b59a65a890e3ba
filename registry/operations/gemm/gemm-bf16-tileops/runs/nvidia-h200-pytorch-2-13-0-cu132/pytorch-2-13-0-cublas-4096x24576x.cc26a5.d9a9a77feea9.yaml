apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-4096x24576x1536-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at m=4096 n=24576 k=1536
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7d3796df8d745381df5f4c97770cc2876a93467a108dbdcfd44462bc5cd34b64
  workloadDigest: sha256:aa781cdd19293bd161b6bb9e102d3994d5319c36a8dc643ee9c67f02ab6601e6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 197
    latencyNs:
      median: 451425
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[wide-n-24576-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 0.451425
      device_busy_p10_ms: 0.448001
      device_busy_p90_ms: 0.456833
      latency_ms: 0.451425
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
