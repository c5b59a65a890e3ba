apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-infinity-norm-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  description: With the gaps between its launches, a call from Python took 126 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:73a46b394429011d080a333c0fd77e916eb0b6a09016dae7abcc1c56c8275011
  workloadDigest: sha256:49b2ffe86962cfe57e1a6966f7de1799b9a29ba97a861638bb887be90f475d32
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 30144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[hidden-state-inf-float16]/tileops
    metrics:
      device_busy_ms: 0.030144
      device_busy_p10_ms: 0.02992
      device_busy_p90_ms: 0.030433
      latency_ms: 0.125936
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
