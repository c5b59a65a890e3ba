apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-cublas-4096x4096x7168-gemm-fp16-tileops
  title: PyTorch 2.13.0 (cuBLAS) at m=4096 n=4096 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1b169eda675fa88129f29496333becf0741bfba3018a83ef6e21cd307fb37d25
  workloadDigest: sha256:c2d7f6d4006b42135a0ca6c43337930eb2dbe1994e64544999e722c74ebc5a13
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 334624
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_bench[ds-v3-prefill-attn-proj-float16]/torch-cublas
    metrics:
      device_busy_ms: 0.334624
      device_busy_p10_ms: 0.331649
      device_busy_p90_ms: 0.33744
      latency_ms: 0.334624
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
