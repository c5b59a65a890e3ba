apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-8192x64-quantisation-to-fp8-by-row-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at rows=8192 columns=64
  description: With the gaps between its launches, a call from Python took 172 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:568957f735b1c73d2a52000b162dc9413b030daaaf2239a46f4e0458dcf640b0
  workloadDigest: sha256:d5c865bed0292f3ebb7eeedc138ede844165293e5f246d6b2662ecc743de29a8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16736
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-float16]/torch-ref
    metrics:
      device_busy_ms: 0.016736
      device_busy_p10_ms: 0.016481
      device_busy_p90_ms: 0.01696
      latency_ms: 0.172048
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
