apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-8192x64-quantisation-to-fp8-by-row-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at rows=8192 columns=64
  description: With the gaps between its launches, a call from Python took 155 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:76046db4ab08d652aa447bb7bb77c1dfc2e54c68e321d951064ab75b46b2acd5
  workloadDigest: sha256:c74c77e8611205cd3d96875c52954b7768349705c622a14dd91e4dda35e2ac86
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16672
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.016672
      device_busy_p10_ms: 0.016448
      device_busy_p90_ms: 0.016992
      latency_ms: 0.154624
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
