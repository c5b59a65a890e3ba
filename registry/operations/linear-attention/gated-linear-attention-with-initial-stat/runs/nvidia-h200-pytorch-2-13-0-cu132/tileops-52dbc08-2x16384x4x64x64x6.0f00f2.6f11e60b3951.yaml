apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x16384x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=16384 heads=4 key_dim=64 value_dim=64 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:48ade6317d098a8ee9a7fc8d6dd3bcb231fcb76eb81ba7f78fb8ec2ba3a27e81
  workloadDigest: sha256:31e740426c58a9b063bcc5ed7e4754d7799d4394b6a69a290dafe97dc5e75800
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 140
    latencyNs:
      median: 611057
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s16k-h4-d64-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.611057
      device_busy_p10_ms: 0.609441
      device_busy_p90_ms: 0.613666
      latency_ms: 0.632545
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
