apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16384x16384-sigmoid-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=16384 columns=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2950fcd8ce1e15cab2eb26636d890b0c62137f4369d530102ffc24e05bcd4ebb
  workloadDigest: sha256:12a6e65f3370780c3961733a9828392c2ef727ef051bb1f4b18f4c00fa020d9a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 424353
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-256M-float16]/tileops
    metrics:
      device_busy_ms: 0.424353
      device_busy_p10_ms: 0.423617
      device_busy_p90_ms: 0.425952
      latency_ms: 0.424353
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
