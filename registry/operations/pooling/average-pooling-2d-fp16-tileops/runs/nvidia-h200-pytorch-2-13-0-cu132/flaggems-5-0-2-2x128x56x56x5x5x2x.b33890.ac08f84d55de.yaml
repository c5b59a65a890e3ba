apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2x128x56x56x5x5x2x2x2x2x0-average-pooling-2d-fp16-tileops
  title: FlagGems 5.0.2 at batch=2 channels=128 height=56 width=56 kernel_h=5 kernel_w=5 stride_h=2 stride_w=2 padding_h=2 padding_w=2 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:664c5ab4ab8ea9497996f59854c41905c2479296286131a2a264ed50d4f6d59b
  workloadDigest: sha256:6df754d40e5f73ad0ef7c1ebcfed9f49a06635a7b0f7586aebaed9e557745eea
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7233
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_avg_pool2d_bench[vision-5x5-s2-float16]/flaggems
    metrics:
      device_busy_ms: 0.007233
      device_busy_p10_ms: 0.007199
      device_busy_p90_ms: 0.007328
      latency_ms: 0.007233
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
