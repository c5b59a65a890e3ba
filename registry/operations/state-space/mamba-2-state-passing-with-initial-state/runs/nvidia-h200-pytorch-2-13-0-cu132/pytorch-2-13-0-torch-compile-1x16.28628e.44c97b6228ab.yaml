apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x16x64x128-mamba-2-state-passing-with-initial-states-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 chunks=16 heads=64 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:42ff4950252907fc6883c5a4d4ffe210901c608c624b7fa801fddea1f99b3d00
  workloadDigest: sha256:3258281dc3b8325c6d69467432bb75a4900a4b68aea875ca9f18cb4c085c26f6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3440
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-init-states-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.00344
      device_busy_p10_ms: 0.003296
      device_busy_p90_ms: 0.003584
      latency_ms: 0.00344
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
