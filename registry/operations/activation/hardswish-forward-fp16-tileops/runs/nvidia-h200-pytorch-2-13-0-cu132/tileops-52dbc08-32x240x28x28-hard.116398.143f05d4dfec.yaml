apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x240x28x28-hardswish-forward-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 channels=240 height=28 width=28
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b890e4bcd77dc5f2e9d90438aa2f15a30396d0d7ecbc464ffdcee22a16c49112
  workloadDigest: sha256:4fab3eaa690c58150207e0fde763add8149ba7a56fa03f9b1570506049cab60e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8928
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage3-float16]/tileops
    metrics:
      device_busy_ms: 0.008928
      device_busy_p10_ms: 0.0088
      device_busy_p90_ms: 0.009121
      latency_ms: 0.008928
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
