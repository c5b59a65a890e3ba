apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16x64x128-mamba-2-state-passing-with-initial-states-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 chunks=16 heads=64 state_dim=128
  description: With the gaps between its launches, a call from Python took 3.13 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:efbd888a86d78ddd4db9c725b300edfaa4617469b98e06d760408a8d8c369d72
  workloadDigest: sha256:3258281dc3b8325c6d69467432bb75a4900a4b68aea875ca9f18cb4c085c26f6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 118
    latencyNs:
      median: 121453
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-init-states-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.121453
      device_busy_p10_ms: 0.120807
      device_busy_p90_ms: 0.122236
      latency_ms: 3.12679
      n_kernels: 65
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
