apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-96x2112x7168-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at m=96 n=2112 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7d3796df8d745381df5f4c97770cc2876a93467a108dbdcfd44462bc5cd34b64
  workloadDigest: sha256:0fc5f43e2b19fe5cc5d481c6ee775f458d5f9475e998c468c4751b8ff6a89368
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16864
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[mid-m96-gate-up-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 0.016864
      device_busy_p10_ms: 0.016672
      device_busy_p90_ms: 0.017632
      latency_ms: 0.016864
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
