apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2x64x112x112x3x3x2x2x1x1x0-average-pooling-2d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=2 channels=64 height=112 width=112 kernel_h=3 kernel_w=3 stride_h=2 stride_w=2 padding_h=1 padding_w=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:76e0767b54ccfd36e7c56094d928f668706c5ddaf81acbb0ce6d07391fe14d8b
  workloadDigest: sha256:2eb814008054a48d5bb6e6391966c54c7143d1af39461a403f325baefb91cbc9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_avg_pool2d_bench[vision-3x3-s2-float16]/torch-ref
    metrics:
      device_busy_ms: 0.009088
      device_busy_p10_ms: 0.008992
      device_busy_p90_ms: 0.009216
      latency_ms: 0.009088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
