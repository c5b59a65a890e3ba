apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x56x56-prelu-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7f29ad229a1318693ba445b6c20bd43b05f584fbd53ae852435354f3d0963048
  workloadDigest: sha256:25c07b8f65cf7c21e3813ea510ef124affbfe518400db1e20b7b3400de090483
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14656
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_prelu_manifest_bench[cnn-feat-per-channel-float16]/tileops
    metrics:
      device_busy_ms: 0.014656
      device_busy_p10_ms: 0.014496
      device_busy_p90_ms: 0.015488
      latency_ms: 0.014656
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
