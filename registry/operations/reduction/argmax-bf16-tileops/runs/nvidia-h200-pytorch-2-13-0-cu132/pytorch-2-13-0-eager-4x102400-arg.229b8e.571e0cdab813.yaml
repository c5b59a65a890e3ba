apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-argmax-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a2158f7c0e82b97d1122ee6f365509dc33b5d43ea3c6aa041a8630187e392220
  workloadDigest: sha256:b34ec93ec9bd64b5244fe2f3d9bdba627eb5d2c8158c6254cd520e9865ef8e45
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 35904
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[lm-head-argmax-bfloat16]/torch
    metrics:
      device_busy_ms: 0.035904
      device_busy_p10_ms: 0.035264
      device_busy_p90_ms: 0.036448
      latency_ms: 0.035904
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
