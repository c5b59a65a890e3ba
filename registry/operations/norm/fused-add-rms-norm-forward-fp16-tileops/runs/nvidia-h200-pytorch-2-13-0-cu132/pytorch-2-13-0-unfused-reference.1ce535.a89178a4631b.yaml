apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x16384-fused-add-rms-norm-forward-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f76cac7828cbb615eecdf69e64339b0489d7027849d14ea40dd8bd858a185af8
  workloadDigest: sha256:4efef1abf1e3ca4878640901d129d524ba2293535c35c23d07c0f5aa47ce4ad1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 96
    latencyNs:
      median: 983203
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-405b-prefill-float16]/torch-ref
    metrics:
      device_busy_ms: 0.983203
      device_busy_p10_ms: 0.98192
      device_busy_p90_ms: 0.984099
      latency_ms: 1.00319
      n_kernels: 14
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
