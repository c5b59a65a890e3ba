apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x2048x80x64x1x128-mamba-2-scan-with-initial-states-bf16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 536 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:83ff465313c2900e35335ad8cd098a8dc7871f69abd8504a61843b9b3ba8a991
  workloadDigest: sha256:a01be87d66c06b0189bbf95ea29a16d8c4123f82a6a3f32c6c5fb5e15cc3c4ce
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 189
    latencyNs:
      median: 110559
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-init-states-bfloat16]/mamba
    metrics:
      device_busy_ms: 0.110559
      device_busy_p10_ms: 0.109505
      device_busy_p90_ms: 0.111742
      latency_ms: 0.536481
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
