apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16x64x8192-mamba-2-state-passing-with-initial-states-fp32-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 chunks=16 heads=64 state_dim=8192
  description: With the gaps between its launches, a call from Python took 2.42 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:63f6458e568797e99fe4671780b7e0159a53d5cbfa73c81a9760b5201c6503af
  workloadDigest: sha256:3a86a65ff539bb2c682e04ecf992ab3039e8dc468837493c153bd632ef175334
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 142
    latencyNs:
      median: 127171
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-flat-init-states-float32]/torch-ref
    metrics:
      device_busy_ms: 0.127171
      device_busy_p10_ms: 0.126688
      device_busy_p90_ms: 0.128003
      latency_ms: 2.41602
      n_kernels: 49
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
