apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x16x64x128-mamba-2-state-passing-with-initial-states-bf16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 chunks=16 heads=64 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0374caf49bbc7a1757f3bd0b75a17ff9b60651c362a89aafa5a08deed4888b13
  workloadDigest: sha256:3258281dc3b8325c6d69467432bb75a4900a4b68aea875ca9f18cb4c085c26f6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8704
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-init-states-bfloat16]/mamba
    metrics:
      device_busy_ms: 0.008704
      device_busy_p10_ms: 0.008543
      device_busy_p90_ms: 0.008959
      latency_ms: 0.008704
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
