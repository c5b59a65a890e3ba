apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-16x512x512x512-batched-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at batch=16 m=512 n=512 k=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8fbdf38bf201c2b50dd98e2124fc0ab0633a8b69d009f12e94067d01035d88e7
  workloadDigest: sha256:a034d1e1f86856baceb84a3e6932f86c45799ca1c72357b3328132009386cd19
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b16-512-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 0.011968
      device_busy_p10_ms: 0.011872
      device_busy_p90_ms: 0.012352
      latency_ms: 0.011968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
