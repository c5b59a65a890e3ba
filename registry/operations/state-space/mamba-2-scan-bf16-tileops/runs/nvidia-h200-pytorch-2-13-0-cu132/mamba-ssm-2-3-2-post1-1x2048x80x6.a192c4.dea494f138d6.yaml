apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x2048x80x64x1x128-mamba-2-scan-bf16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 514 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6246de4657f38465035e098eaea94f2f21dff9530674e51690770a9f9b32b691
  workloadDigest: sha256:009203907d7dba472843d73fe9f74ed03a847bd496f90ce31cc60de3f642b0c4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 185
    latencyNs:
      median: 108736
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-bfloat16]/mamba
    metrics:
      device_busy_ms: 0.108736
      device_busy_p10_ms: 0.10784
      device_busy_p90_ms: 0.109953
      latency_ms: 0.513985
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
