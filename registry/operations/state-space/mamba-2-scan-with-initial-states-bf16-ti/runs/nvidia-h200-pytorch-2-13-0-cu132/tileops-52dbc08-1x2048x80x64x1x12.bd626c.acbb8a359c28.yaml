apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x2048x80x64x1x128-mamba-2-scan-with-initial-states-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 580 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6d6cf515515fb3959104a753b71cbb16c462b46481929da52e8335b82ffec89d
  workloadDigest: sha256:a01be87d66c06b0189bbf95ea29a16d8c4123f82a6a3f32c6c5fb5e15cc3c4ce
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 110641
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-init-states-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.110641
      device_busy_p10_ms: 0.10979
      device_busy_p90_ms: 0.111679
      latency_ms: 0.57957
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
