apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x4096-l2-norm-bf16-tileops
  title: FlagGems 5.0.2 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3ea1fd5cd80ff1ebd1e50efdd98e2c22606cbf3fd8425e2e6cb640808ddeae0d
  workloadDigest: sha256:8a6a53900265f8df37b94c3cb14b9032c180e5a2be5d1ad578a5f13fc096ec11
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7856
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_l2_norm_bench[hidden-state-l2-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.007856
      device_busy_p10_ms: 0.007712
      device_busy_p90_ms: 0.00816
      latency_ms: 0.007856
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
