apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x16384x4x64x64x64-gated-deltanet-bf16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=16384 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 681 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6de628c0e54530c425c1782de6322e09ac81b819d85af5d5294869fbb3d6fefd
  workloadDigest: sha256:663810dc9699bfd6deffdbb23e2ecf3e73d13067a5fee8daf96964046b40a1e9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 174
    latencyNs:
      median: 393537
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b2-s16k-h4-d64-bfloat16]/fla
    metrics:
      device_busy_ms: 0.393537
      device_busy_p10_ms: 0.392319
      device_busy_p90_ms: 0.395105
      latency_ms: 0.680786
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
