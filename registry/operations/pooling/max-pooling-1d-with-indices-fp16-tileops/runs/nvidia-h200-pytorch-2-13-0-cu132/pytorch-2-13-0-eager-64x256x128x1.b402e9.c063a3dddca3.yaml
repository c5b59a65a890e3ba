apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-64x256x128x128x1x0x1x0-max-pooling-1d-with-indices-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=64 channels=256 length=128 kernel_l=128 stride_l=1 padding_l=0 dilation=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5d4c4c1ba57524f22b7fdf159ad00a16bbc3c6bcfc04a174c8c095225c740de4
  workloadDigest: sha256:ff796b376916c69018e23cbea3d5d1e82d6d0cf940adebd2c1ae3b0cff30b186
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26432
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool1d_indices_bench[textcnn-global-float16]/torch-ref
    metrics:
      device_busy_ms: 0.026432
      device_busy_p10_ms: 0.026304
      device_busy_p90_ms: 0.026592
      latency_ms: 0.026432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
