apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-variance-and-mean-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1fa85271fd5aad6ebcf0d69058779c0889de730951be79bbd521a2ec30430e09
  workloadDigest: sha256:644a379839c11573f8266f935243f67aa8046496eb36d10233af423f56140753
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7199
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_mean_bench[long-seq-var-mean-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.007199
      device_busy_p10_ms: 0.007103
      device_busy_p90_ms: 0.007296
      latency_ms: 0.007199
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
