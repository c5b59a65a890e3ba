apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-fused-add-rms-norm-forward-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e6d01bfefec475f60d490c6c747dd4f1ee56ca9ea1784ec017af6940b7c16cfd
  workloadDigest: sha256:855cb8645d352fc0eb4ec711545956ebb31c0bf040b52cf09d2fa95fe3e909b0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-8b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.02128
      device_busy_p10_ms: 0.021024
      device_busy_p90_ms: 0.02208
      latency_ms: 0.02128
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
