apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4096x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=4096 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 197 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:48ade6317d098a8ee9a7fc8d6dd3bcb231fcb76eb81ba7f78fb8ec2ba3a27e81
  workloadDigest: sha256:616281d6bea7cc1884a858e76673ff32cddef1ddb29703ef0dbcc58d53ead3f8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 156416
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s4k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.156416
      device_busy_p10_ms: 0.155488
      device_busy_p90_ms: 0.1608
      latency_ms: 0.197281
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
