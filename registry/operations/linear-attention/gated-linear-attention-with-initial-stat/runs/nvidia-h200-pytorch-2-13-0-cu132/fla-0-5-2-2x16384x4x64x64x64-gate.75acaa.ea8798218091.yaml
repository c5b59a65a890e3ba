apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x16384x4x64x64x64-gated-linear-attention-with-initial-state-bf16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=16384 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 528 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8a68d9b94d3d26482458ca1b374ede64e8e6435bdba7ba22fd7f15f7c0c350bd
  workloadDigest: sha256:31e740426c58a9b063bcc5ed7e4754d7799d4394b6a69a290dafe97dc5e75800
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 178
    latencyNs:
      median: 452833
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-init-b2-s16k-h4-d64-bfloat16]/fla
    metrics:
      device_busy_ms: 0.452833
      device_busy_p10_ms: 0.451489
      device_busy_p90_ms: 0.454337
      latency_ms: 0.528496
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
