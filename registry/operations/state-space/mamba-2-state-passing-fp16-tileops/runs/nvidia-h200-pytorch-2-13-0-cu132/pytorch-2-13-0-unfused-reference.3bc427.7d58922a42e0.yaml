apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2x128x80x128-mamba-2-state-passing-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=2 chunks=128 heads=80 state_dim=128
  description: With the gaps between its launches, a call from Python took 20.4 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d043721e5443dcd5868e7e89e3573e0fda56d062aeaa5122c990424c286b093b
  workloadDigest: sha256:d466b69cbd3f7bcb560ba88051a494f072197f952eda506496955896707ed3b0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 14
    latencyNs:
      median: 1146190
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-2p7b-b2-s32k-dstate-float16]/torch-ref
    metrics:
      device_busy_ms: 1.14619
      device_busy_p10_ms: 1.1391
      device_busy_p90_ms: 1.15301
      latency_ms: 20.4079
      n_kernels: 514
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
