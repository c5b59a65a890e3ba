apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x102400-argmin-bf16-tileops
  title: FlagGems 5.0.2 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ba8ca08d8caa41b3910f9b4bf13daddca455ff64e437c1cd73ff31d53cf6aac6
  workloadDigest: sha256:983a84b9a20593e1936e8d5ac2d176c4569442bf51d39e9c5d575ac092f30373
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 102704
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmin_bench[lm-head-argmin-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.102704
      device_busy_p10_ms: 0.101536
      device_busy_p90_ms: 0.104033
      latency_ms: 0.102704
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
