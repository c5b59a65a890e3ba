apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x2048x32x128-prefill-attention-mha-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=2048 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:da5d4fdab1c48d25609c298ed0bab9efc61fe666ef38ece8e5b6b4cbb911e55a
  workloadDigest: sha256:6384362741bac874284584b143ecc29af3ab00c98ce553f865ac7e402ef568d8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:16.132323Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 166976
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_fwd_bench[llama-8b-long-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.166976
      device_busy_p10_ms: 0.166016
      device_busy_p90_ms: 0.168032
      latency_ms: 0.166976
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
