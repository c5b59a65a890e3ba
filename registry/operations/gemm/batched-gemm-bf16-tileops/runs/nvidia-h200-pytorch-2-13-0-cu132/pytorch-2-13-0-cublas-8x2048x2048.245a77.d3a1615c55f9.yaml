apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-8x2048x2048x2048-batched-gemm-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at batch=8 m=2048 n=2048 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8fbdf38bf201c2b50dd98e2124fc0ab0633a8b69d009f12e94067d01035d88e7
  workloadDigest: sha256:c6abc337fc8ce18209f8a22550a9ab9c243f655658882837bf30b1bcc3ff7582
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 204449
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b8-2k-bfloat16]/torch-cublas
    metrics:
      device_busy_ms: 0.204449
      device_busy_p10_ms: 0.203201
      device_busy_p90_ms: 0.206465
      latency_ms: 0.204449
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
