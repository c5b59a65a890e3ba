apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-64x128x128x2048-batched-gemm-fp16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at batch=64 m=128 n=128 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f80626f110f79eeccd2b2f2e781c2d558cb14925d399fd3523139ccf412a19be
  workloadDigest: sha256:2c0e0c5def504a3cc675928aa7177a3654f3d205967e57e201ce96b59cf518b6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[mha-decode-b64-pv-float16]/torch-cublas
    metrics:
      device_busy_ms: 0.024352
      device_busy_p10_ms: 0.024192
      device_busy_p90_ms: 0.02528
      latency_ms: 0.024352
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
