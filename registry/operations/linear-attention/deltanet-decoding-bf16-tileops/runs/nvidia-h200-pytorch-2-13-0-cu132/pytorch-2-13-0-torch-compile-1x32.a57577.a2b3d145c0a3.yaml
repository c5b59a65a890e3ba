apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x32x128x128-deltanet-decoding-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 heads=32 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 199 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e2e628d4b188fa2ba16433e69ef7804b7559318e0549fe8dba19c334e90b311b
  workloadDigest: sha256:05b848e34f4bc27a4496e70d8943897cf9d3790151b92a6ab83ddf46be8b3e20
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:24.183487Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_deltanet_decode_bench[delta-decode-serving-b1-h32-d128-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.016352
      device_busy_p10_ms: 0.016064
      device_busy_p90_ms: 0.016576
      latency_ms: 0.198671
      n_kernels: 8
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
