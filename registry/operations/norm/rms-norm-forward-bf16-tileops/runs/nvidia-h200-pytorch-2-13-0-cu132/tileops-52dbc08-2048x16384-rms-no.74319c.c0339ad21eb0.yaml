apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x16384-rms-norm-forward-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a2d6abe234866ea50df741cd55e3766b73c0854824f60fd4ec12714f4296f860
  workloadDigest: sha256:9029fb0efc8996b4695738535e0e8e023a26a86839d515f998d269a1e646136d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 42977
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-405b-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.042977
      device_busy_p10_ms: 0.0424
      device_busy_p90_ms: 0.043648
      latency_ms: 0.042977
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
