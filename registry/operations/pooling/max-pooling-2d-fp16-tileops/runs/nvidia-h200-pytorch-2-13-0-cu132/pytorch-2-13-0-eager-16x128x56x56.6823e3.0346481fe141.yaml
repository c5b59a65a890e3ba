apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=128 height=56 width=56 kernel_h=2 kernel_w=2 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7c4c03ab55c2aca68262383f258221ae25b733bdc41bb3095721005290b2f59e
  workloadDigest: sha256:1720e5e5ccbd496d5cac3e9cb864965ed349a2125806f8fdec235abc060c7bae
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 27744
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_bench[vgg-block-float16]/torch-ref
    metrics:
      device_busy_ms: 0.027744
      device_busy_p10_ms: 0.027648
      device_busy_p90_ms: 0.027968
      latency_ms: 0.027744
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
