apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x128x2048x128-batched-gemm-fp8-tileops
  title: TileOPs 52dbc08 at batch=64 m=128 n=2048 k=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d2628d25a1e082806b6b1e81d150605b1b1598febe0c4b4dd16491242ac01f2a
  workloadDigest: sha256:5c1618c3557c63b5371c642e3dafd6d44e433920e127a8579d29775acd5a3853
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15776
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_bmm_fp8_nk_bench[mha-decode-b64-qk-per-tensor-float8_e4m3fn]/tileops
    metrics:
      device_busy_ms: 0.015776
      device_busy_p10_ms: 0.015456
      device_busy_p90_ms: 0.016225
      latency_ms: 0.015776
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
