apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-infinity-norm-fp16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:908a17815692fcfaae46d93bbbd50a6cadc551ca8b4ba73350c3b8c2da25dfea
  workloadDigest: sha256:49b2ffe86962cfe57e1a6966f7de1799b9a29ba97a861638bb887be90f475d32
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7680
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_inf_norm_bench[hidden-state-inf-float16]/flaggems
    metrics:
      device_busy_ms: 0.00768
      device_busy_p10_ms: 0.007553
      device_busy_p90_ms: 0.008
      latency_ms: 0.00768
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
