apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 657 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b0c5c4a754bc113a43f5ba8e4c80f3f6f0d41b1d96476aedfac73251d4833423
  workloadDigest: sha256:3f552d7325c9dede69de11cc5b3c37e4032adba2e753e4d34cbbf2b837612271
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 184
    latencyNs:
      median: 312289
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-dt-bias-float16]/mamba
    metrics:
      device_busy_ms: 0.312289
      device_busy_p10_ms: 0.310946
      device_busy_p90_ms: 0.31408
      latency_ms: 0.656626
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
