apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-addition-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:46bab3a5e4935392c92b143850ecd9b1af068572500d65f240177e0c7a6a1735
  workloadDigest: sha256:afd802ace2aa9f224868e5f4476dc17301710daeb93587ae606ae6676a963b2e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[hidden-state-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.014688
      device_busy_p10_ms: 0.01456
      device_busy_p90_ms: 0.015519
      latency_ms: 0.014688
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
