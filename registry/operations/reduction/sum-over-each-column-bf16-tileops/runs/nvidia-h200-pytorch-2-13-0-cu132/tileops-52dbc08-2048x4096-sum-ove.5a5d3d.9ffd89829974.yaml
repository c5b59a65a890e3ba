apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-sum-over-each-column-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3cc857d807553db60a450728acbb3eb15736841604d9a30fb411eee18e03a02b
  workloadDigest: sha256:93d0fba78258b34c00da3427040393ae95688026e27da89260de40dd359d83a0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 68608
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_sum_bench[hidden-state-reduce-dim0-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.068608
      device_busy_p10_ms: 0.068222
      device_busy_p90_ms: 0.069056
      latency_ms: 0.069888
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
