apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-128x512x512x2048-batched-gemm-fp8-tileops
  title: FlashInfer 0.6.16.post3 at batch=128 m=512 n=512 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7712a75a00e0baa17f4d85f8b70d11dec6b47380575867044c10928cdf8a5314
  workloadDigest: sha256:6277a8d4e6fe9d846d447a3ffa359913b4e94274dbbd47d7e4da0dacd5ce07cc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 138753
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_fp8_nk_bench[moe-prefill-b128-per-tensor-float8_e4m3fn]/flashinfer-bmm-fp8
    metrics:
      device_busy_ms: 0.138753
      device_busy_p10_ms: 0.136672
      device_busy_p90_ms: 0.140224
      latency_ms: 0.138753
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
