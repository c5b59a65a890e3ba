apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x4096-l2-norm-over-each-row-of-all-batches-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 38.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fff9572de4f0bdf996ba6472e72d171e3a42b482027557b5b846a6ca7a370cd8
  workloadDigest: sha256:08d345ea9808bd78e1a5de3c32729d3706658d5d30149f6f68f3da437d10696c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_l2_norm_bench[3d-multidim-reduce-float16]/tileops
    metrics:
      device_busy_ms: 0.011424
      device_busy_p10_ms: 0.011295
      device_busy_p90_ms: 0.011585
      latency_ms: 0.038384
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
