apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x32x112x112x3x3x3x2x2x2x1x1x1x1-max-pooling-3d-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 depth=32 height=112 width=112 kernel_d=3 kernel_h=3 kernel_w=3 stride_d=2 stride_h=2 stride_w=2 padding_d=1 padding_h=1 padding_w=1 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:816de920c0438ba312b09d76a9b0e3c3308a3e4e4e24447e1d5c1392550fb3cf
  workloadDigest: sha256:cb99f19d9d5a87453c11e7cf565d79fc9a1332435b5349bb309a624ddef01859
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 100
    latencyNs:
      median: 926594
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_bench[medicalnet-stem-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.926594
      device_busy_p10_ms: 0.926498
      device_busy_p90_ms: 0.926754
      latency_ms: 0.926594
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
