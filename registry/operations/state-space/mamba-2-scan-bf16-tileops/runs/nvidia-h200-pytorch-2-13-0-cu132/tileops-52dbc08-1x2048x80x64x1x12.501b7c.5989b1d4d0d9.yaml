apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x2048x80x64x1x128-mamba-2-scan-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 555 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:acbe7f99b46e5a02d9d01cc111e23c1321e884c1aaaf4562eef5d02dfaa559f4
  workloadDigest: sha256:009203907d7dba472843d73fe9f74ed03a847bd496f90ce31cc60de3f642b0c4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 110207
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.110207
      device_busy_p10_ms: 0.109217
      device_busy_p90_ms: 0.111297
      latency_ms: 0.554833
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
