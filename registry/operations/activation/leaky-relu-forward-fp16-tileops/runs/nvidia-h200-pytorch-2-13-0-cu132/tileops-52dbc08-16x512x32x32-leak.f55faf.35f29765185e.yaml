apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x512x32x32-leaky-relu-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=512 height=32 width=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e4df33b55caf3412a05a4c2d8dc16ce95dd1be35f783ff86896695b4f8be3951
  workloadDigest: sha256:b2a9fd84fb1cd36f7437c248f9b911d257f666ce03b1f5f6bf3b5612404a1fc1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10368
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_leaky_relu_manifest_bench[gan-feat-deep-float16]/tileops
    metrics:
      device_busy_ms: 0.010368
      device_busy_p10_ms: 0.01024
      device_busy_p90_ms: 0.011073
      latency_ms: 0.010368
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
