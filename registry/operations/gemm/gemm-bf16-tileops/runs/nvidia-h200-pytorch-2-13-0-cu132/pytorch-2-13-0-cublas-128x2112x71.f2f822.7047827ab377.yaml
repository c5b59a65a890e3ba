apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-128x2112x7168-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at m=128 n=2112 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7d3796df8d745381df5f4c97770cc2876a93467a108dbdcfd44462bc5cd34b64
  workloadDigest: sha256:57dc96170da4b7203a3c8f3828b1568dd5390d7bec45f5da9bd557a305aa6844
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 17280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[ds-v3-decode-gate-up-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 0.01728
      device_busy_p10_ms: 0.017088
      device_busy_p90_ms: 0.018047
      latency_ms: 0.01728
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
