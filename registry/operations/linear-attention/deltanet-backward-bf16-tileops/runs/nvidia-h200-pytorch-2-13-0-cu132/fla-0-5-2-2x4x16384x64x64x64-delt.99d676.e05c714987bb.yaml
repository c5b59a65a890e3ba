apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4x16384x64x64x64-deltanet-backward-bf16-tileops
  title: FLA 0.5.2 at batch=2 heads=4 seq_len=16384 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 973 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:cc8cd6a6cec367fed027f6675b9f2fc1661b20d2188d91d3cce8cfb6d5e41296
  workloadDigest: sha256:66d9979d3a4d1ccd381b9191f7197006149513ac10528dbf3fd5cc38155ffbfd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 100
    latencyNs:
      median: 871521
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_bwd[dn-bwd-b2-s16k-h4-d64-bfloat16]/fla
    metrics:
      device_busy_ms: 0.871521
      device_busy_p10_ms: 0.865186
      device_busy_p90_ms: 0.877028
      latency_ms: 0.972595
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
