apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x131072x64x128x128x64-gated-deltanet-prefill-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=131072 heads=64 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4701974038d97a4226a5afc24410ff43c6ac444aed80ca2ed8532421805c023c
  workloadDigest: sha256:6502be8bfef967360d43b6a12f735299434165ce60b05dd5d73cc4e1432c3b26
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 20
    latencyNs:
      median: 4660920
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s128k-h64-d128-bthd-float16]/tileops
    metrics:
      device_busy_ms: 4.66092
      device_busy_p10_ms: 4.65534
      device_busy_p90_ms: 4.67159
      latency_ms: 4.72295
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
