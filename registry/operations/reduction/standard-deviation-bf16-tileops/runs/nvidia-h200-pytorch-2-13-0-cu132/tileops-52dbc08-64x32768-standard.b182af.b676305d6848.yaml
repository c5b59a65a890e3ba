apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-standard-deviation-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fd74994224a3c01e1abc86ad80e45420f940bb581e0fc93fee27a77c0991780f
  workloadDigest: sha256:d057166d2763f80e9a683de891c7e3e723081d0e8561a99025f5a6cab6ba969e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7168
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_std_bench[long-seq-std-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.007168
      device_busy_p10_ms: 0.007072
      device_busy_p90_ms: 0.007297
      latency_ms: 0.007168
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
