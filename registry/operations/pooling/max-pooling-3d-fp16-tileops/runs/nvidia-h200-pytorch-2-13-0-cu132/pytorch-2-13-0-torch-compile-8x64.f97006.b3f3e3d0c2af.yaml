apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 channels=64 depth=16 height=112 width=112 kernel_d=1 kernel_h=2 kernel_w=2 stride_d=1 stride_h=2 stride_w=2 padding_d=0 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6e6dc0da649716c27fafc7d26c59bee6e360a88090d43bbdeec575b317548671
  workloadDigest: sha256:cf13c4d07c91883d41fee009b1024aeefbbd18777c4df3ac4e9f54cc700844ba
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 77120
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_max_pool3d_bench[c3d-pool1-float16]/torch-compile
    metrics:
      device_busy_ms: 0.07712
      device_busy_p10_ms: 0.076192
      device_busy_p90_ms: 0.077728
      latency_ms: 0.07712
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
