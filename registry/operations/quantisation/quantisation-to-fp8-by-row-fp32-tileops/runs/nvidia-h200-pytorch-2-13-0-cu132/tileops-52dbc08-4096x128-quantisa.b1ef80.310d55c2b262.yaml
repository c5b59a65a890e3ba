apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x128-quantisation-to-fp8-by-row-fp32-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e442e23bdbcc8d625bf243c4be34e230534177841b00ff97a9e5210ccef6a453
  workloadDigest: sha256:7b3c4691d8ba8259cc30fcbe06eae3d32c5c88322ae2d861ae5d8671f485986a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3936
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-4k-d128-float32]/tileops
    metrics:
      device_busy_ms: 0.003936
      device_busy_p10_ms: 0.003872
      device_busy_p90_ms: 0.004032
      latency_ms: 0.003936
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
