apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-64x32768-mean-bf16-tileops
  title: FlagGems 5.0.2 at rows=64 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d74dab26bb803f84c6fbad5cdf1ee8bc54c8bd56a435023a6037c94a2007f51e
  workloadDigest: sha256:21e0b0958ef1755409c581906cbc832cc1ac4c29a09364280bea0843f3176438
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3808
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_mean_bench[long-seq-reduce-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.003808
      device_busy_p10_ms: 0.003712
      device_busy_p90_ms: 0.003936
      latency_ms: 0.003808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
