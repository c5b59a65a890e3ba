apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8192x64-quantisation-to-fp8-by-row-fp16-tileops
  title: TileOPs 52dbc08 at rows=8192 columns=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f38efa3ad52653aa55ec1d8bc860ecc5d5b5991e49d68bff8746282fa25398ab
  workloadDigest: sha256:d5c865bed0292f3ebb7eeedc138ede844165293e5f246d6b2662ecc743de29a8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2752
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.002752
      device_busy_p10_ms: 0.002656
      device_busy_p90_ms: 0.002848
      latency_ms: 0.002752
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
