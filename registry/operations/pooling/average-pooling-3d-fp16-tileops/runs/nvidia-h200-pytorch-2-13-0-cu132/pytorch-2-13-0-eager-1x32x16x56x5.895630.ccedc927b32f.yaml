apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x32x16x56x56x2x2x2x2x2x2x0x0x0x0-average-pooling-3d-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=32 depth=16 height=56 width=56 kernel_d=2 kernel_h=2 kernel_w=2 stride_d=2 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c67875de974ba35d50705f8cd641c04a13bd0e817b0f7b4e51294071bcd2d9a3
  workloadDigest: sha256:ed71168de1b458a512189b4a73ccfe2c9c3455db02b9376a4357aabb9d49cebb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9920
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_avg_pool3d_bench[video-2x2x2-float16]/torch-ref
    metrics:
      device_busy_ms: 0.0099195
      device_busy_p10_ms: 0.009728
      device_busy_p90_ms: 0.010112
      latency_ms: 0.0099195
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
