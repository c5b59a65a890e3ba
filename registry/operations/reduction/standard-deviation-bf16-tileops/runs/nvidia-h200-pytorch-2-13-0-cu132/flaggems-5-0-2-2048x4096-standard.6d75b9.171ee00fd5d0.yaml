apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-standard-deviation-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d1927b79716a9d8ae646273f86f73a3127e19a61948ca56eb749838c6f7f2562
  workloadDigest: sha256:6e5bfb28610399bd91a1d1b682062956b0b858e3ee3cdff8e1714a12a212acee
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11073
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_std_bench[hidden-state-std-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.011073
      device_busy_p10_ms: 0.010944
      device_busy_p90_ms: 0.011424
      latency_ms: 0.011073
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
