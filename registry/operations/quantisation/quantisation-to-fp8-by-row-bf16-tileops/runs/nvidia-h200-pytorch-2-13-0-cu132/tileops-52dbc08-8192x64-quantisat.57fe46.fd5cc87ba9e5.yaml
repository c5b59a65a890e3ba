apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8192x64-quantisation-to-fp8-by-row-bf16-tileops
  title: TileOPs 52dbc08 at rows=8192 columns=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:81a89c40f81fd8666a27fc8dae6afa09e5f51b70a44f1864113d301de87600ab
  workloadDigest: sha256:c74c77e8611205cd3d96875c52954b7768349705c622a14dd91e4dda35e2ac86
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2753
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.002753
      device_busy_p10_ms: 0.002688
      device_busy_p90_ms: 0.002848
      latency_ms: 0.002753
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
