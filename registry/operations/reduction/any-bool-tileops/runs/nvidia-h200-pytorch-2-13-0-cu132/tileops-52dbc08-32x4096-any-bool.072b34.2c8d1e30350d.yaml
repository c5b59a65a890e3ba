apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x4096-any-bool-tileops
  title: TileOPs 52dbc08 at rows=32 columns=4096
  description: With the gaps between its launches, a call from Python took 81.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b64b44944efc5545905a0eb5ed1ba7b05cd7773ea31782440d9f589a73252733
  workloadDigest: sha256:76ef8cb9af7c5a80068a9af4749b9a3689c39545196684b8eeb3ec5b20d5abf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7184
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_any_bench[mask-validation-4k-bool]/tileops
    metrics:
      device_busy_ms: 0.0071845
      device_busy_p10_ms: 0.00704
      device_busy_p90_ms: 0.007456
      latency_ms: 0.0815685
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
