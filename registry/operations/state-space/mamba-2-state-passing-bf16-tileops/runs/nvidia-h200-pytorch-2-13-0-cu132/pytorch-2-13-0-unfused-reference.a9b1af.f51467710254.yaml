apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16x64x128-mamba-2-state-passing-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 chunks=16 heads=64 state_dim=128
  description: With the gaps between its launches, a call from Python took 3.14 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e9269c9b415cd7d8a21ff93f55d1656603fc0c0e1d92298f1e19580c532213d6
  workloadDigest: sha256:9bc11625211f9201fda1113d5171b898859b58c3ce2f20b81ac96810389a9542
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 117
    latencyNs:
      median: 122400
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.1224
      device_busy_p10_ms: 0.121605
      device_busy_p90_ms: 0.12304
      latency_ms: 3.13719
      n_kernels: 66
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
