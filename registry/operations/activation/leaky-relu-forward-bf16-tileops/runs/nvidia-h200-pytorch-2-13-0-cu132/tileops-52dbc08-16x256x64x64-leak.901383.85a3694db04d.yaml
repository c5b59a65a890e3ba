apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x64x64-leaky-relu-forward-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=64 width=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d408d29640a577516197add01e70e19bd6d7dd5c279f1fca5ab3d858526ab884
  workloadDigest: sha256:8ba674e2d76991cb714a9afd6bf132963a171bbedfd55b62cd452e93923b1955
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18400
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_leaky_relu_manifest_bench[gan-feat-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0184005
      device_busy_p10_ms: 0.018272
      device_busy_p90_ms: 0.019264
      latency_ms: 0.0184005
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
