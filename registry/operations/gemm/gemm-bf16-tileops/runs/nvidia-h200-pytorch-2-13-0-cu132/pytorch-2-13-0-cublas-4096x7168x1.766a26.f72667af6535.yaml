apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-4096x7168x16384-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at m=4096 n=7168 k=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7d3796df8d745381df5f4c97770cc2876a93467a108dbdcfd44462bc5cd34b64
  workloadDigest: sha256:5b989e630062fcc4100c6bb86427b8b22a2cd22d42213ff81664ecd6acb5e639
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 75
    latencyNs:
      median: 1266270
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[k-dominant-7168x16384-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 1.26627
      device_busy_p10_ms: 1.25021
      device_busy_p90_ms: 1.28013
      latency_ms: 1.26627
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
