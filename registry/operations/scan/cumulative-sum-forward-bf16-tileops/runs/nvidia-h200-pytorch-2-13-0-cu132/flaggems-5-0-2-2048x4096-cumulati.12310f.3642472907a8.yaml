apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-cumulative-sum-forward-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9b8d5b9de004746185796d26f39d04512b22704b3de867f74d6e6f2660d8f7b3
  workloadDigest: sha256:6eefa315d797f012db85d49b8d123523fd67adb128e98d463515f2f389da1443
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:44:54.688431Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10528
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_cumsum_bench[hidden-state-scan-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.010528
      device_busy_p10_ms: 0.010272
      device_busy_p90_ms: 0.011168
      latency_ms: 0.010528
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
