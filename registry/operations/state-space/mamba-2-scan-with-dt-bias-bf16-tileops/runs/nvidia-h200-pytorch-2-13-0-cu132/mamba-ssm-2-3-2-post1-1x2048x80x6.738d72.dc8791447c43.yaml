apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-bf16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 530 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6095e72d0b93d216e2d0880740f0d7f2ebf574906813c23c20499c23bcf95cd6
  workloadDigest: sha256:194aa4db103dbd08bcf7701eee5bf75a6b6b227675348ce5e2320608268af10e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 197
    latencyNs:
      median: 109249
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-dt-bias-bfloat16]/mamba
    metrics:
      device_busy_ms: 0.109249
      device_busy_p10_ms: 0.108352
      device_busy_p90_ms: 0.110336
      latency_ms: 0.530113
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
