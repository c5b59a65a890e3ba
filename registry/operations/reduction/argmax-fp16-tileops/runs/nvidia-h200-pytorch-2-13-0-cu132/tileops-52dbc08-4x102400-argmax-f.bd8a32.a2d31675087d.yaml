apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-argmax-fp16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 23.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:076a1d48f2b53d4037817d35c9d96a88bbb2e700b7733a77f78ba8138062b8e9
  workloadDigest: sha256:13a81297e7543c7500f9c0a9b80976205859434e52a21d25a497cef17abfc4e0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15104
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[lm-head-argmax-float16]/tileops
    metrics:
      device_busy_ms: 0.015104
      device_busy_p10_ms: 0.014911
      device_busy_p90_ms: 0.01552
      latency_ms: 0.023456
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
