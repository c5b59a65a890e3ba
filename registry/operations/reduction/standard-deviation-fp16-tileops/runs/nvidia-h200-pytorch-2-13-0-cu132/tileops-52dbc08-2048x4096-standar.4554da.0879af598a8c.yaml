apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-standard-deviation-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:df9cfe2d52832fd8bccfc2b425bdc4263585f0c24de1dcb85dcd98c76b6a5949
  workloadDigest: sha256:1b7757f662dbb3c7e220f5cbb7ca68ddbc477e7ecccf29b220470b029e886282
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9936
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_std_bench[hidden-state-std-float16]/tileops
    metrics:
      device_busy_ms: 0.009936
      device_busy_p10_ms: 0.009824
      device_busy_p90_ms: 0.01008
      latency_ms: 0.009936
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
