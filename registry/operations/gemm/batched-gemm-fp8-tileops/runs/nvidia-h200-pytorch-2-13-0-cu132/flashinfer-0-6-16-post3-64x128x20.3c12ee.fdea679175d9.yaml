apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-64x128x2048x128-batched-gemm-fp8-tileops
  title: FlashInfer 0.6.16.post3 at batch=64 m=128 n=2048 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7712a75a00e0baa17f4d85f8b70d11dec6b47380575867044c10928cdf8a5314
  workloadDigest: sha256:5c1618c3557c63b5371c642e3dafd6d44e433920e127a8579d29775acd5a3853
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21616
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_bmm_fp8_nk_bench[mha-decode-b64-qk-per-tensor-float8_e4m3fn]/flashinfer-bmm-fp8
    metrics:
      device_busy_ms: 0.0216155
      device_busy_p10_ms: 0.021184
      device_busy_p90_ms: 0.022721
      latency_ms: 0.0216155
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
