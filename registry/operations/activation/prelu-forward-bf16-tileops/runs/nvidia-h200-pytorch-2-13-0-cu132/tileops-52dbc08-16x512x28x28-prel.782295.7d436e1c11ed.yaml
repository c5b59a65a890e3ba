apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x512x28x28-prelu-forward-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=512 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fc9839e1baa309bbbfc263f403fefd1ede9603e6c49aa93d76dd0c56b13b4efa
  workloadDigest: sha256:1e29ed852a30d721a3a3c5457ae8ddcf593523a0da46f4bfd7ad97395e6d2877
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8192
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_prelu_manifest_bench[cnn-feat-per-channel-deep-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.008192
      device_busy_p10_ms: 0.008064
      device_busy_p90_ms: 0.008384
      latency_ms: 0.008192
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
