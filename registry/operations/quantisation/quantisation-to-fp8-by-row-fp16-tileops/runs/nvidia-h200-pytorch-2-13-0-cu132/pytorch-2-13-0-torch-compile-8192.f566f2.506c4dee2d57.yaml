apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8192x64-quantisation-to-fp8-by-row-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=8192 columns=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5c7fefe41b97c4e8ffa35c6e9cca9f9f05dc8e222b8ae498ea989d3c7be534d2
  workloadDigest: sha256:d5c865bed0292f3ebb7eeedc138ede844165293e5f246d6b2662ecc743de29a8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2495
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-float16]/torch-compile
    metrics:
      device_busy_ms: 0.002495
      device_busy_p10_ms: 0.002432
      device_busy_p90_ms: 0.002529
      latency_ms: 0.002495
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
