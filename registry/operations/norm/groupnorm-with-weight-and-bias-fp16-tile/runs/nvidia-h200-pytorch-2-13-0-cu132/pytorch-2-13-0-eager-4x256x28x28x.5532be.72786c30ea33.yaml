apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x256x28x28x32-groupnorm-with-weight-and-bias-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 channels=256 height=28 width=28 groups=32
  description: With the gaps between its launches, a call from Python took 50.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a2630fbbe327c818b5dc865c960be9d8a1de8b92477a319054346148f1d36b04
  workloadDigest: sha256:39441dadbf77c58b3a5d14799f2570778a91d8f8d35b34a1b7f032d4042a9bd4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16289
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[wider-channel-g32-affine-float16]/torch
    metrics:
      device_busy_ms: 0.016289
      device_busy_p10_ms: 0.016127
      device_busy_p90_ms: 0.016767
      latency_ms: 0.0506235
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
