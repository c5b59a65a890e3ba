apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x256x32000x5x4x2x0-average-pooling-1d-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=256 length=32000 kernel_l=5 stride_l=4 padding_l=2 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ccd278ecab87a4629a94819b510c82b75a379c4c9da53951a68648715f8f7abe
  workloadDigest: sha256:b905d7ce9df18ce1d2406198152d822eff458e594559c731dd949023e49747ba
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_avg_pool1d_bench[long-temporal-float16]/tileops
    metrics:
      device_busy_ms: 0.02128
      device_busy_p10_ms: 0.021152
      device_busy_p90_ms: 0.021856
      latency_ms: 0.02128
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
