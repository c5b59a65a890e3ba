apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x4096x16x128x128x64-gated-deltanet-prefill-fp16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=4096 heads=16 key_dim=128 value_dim=128 chunk=64
  description: With the gaps between its launches, a call from Python took 543 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5417eacbc79fa69aa8f2f1032c880f9aa73fdb10da2acd28dd32b7edee503ee1
  workloadDigest: sha256:6366e5d19d3fb076a417950000d6afc4e4153f04802d3517191e7ca41896787c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 175
    latencyNs:
      median: 196193
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[fallback-gdn-prefill-b1-s4k-h16-d128-bthd-float16]/fla
    metrics:
      device_busy_ms: 0.196193
      device_busy_p10_ms: 0.195231
      device_busy_p90_ms: 0.197569
      latency_ms: 0.54317
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
