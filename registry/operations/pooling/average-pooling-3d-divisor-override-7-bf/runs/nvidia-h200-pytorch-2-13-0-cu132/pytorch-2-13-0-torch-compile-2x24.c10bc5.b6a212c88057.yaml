apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x24x10x20x22x2x2x3x2x2x2x0x1x1x0-average-pooling-3d-divisor-override-7-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=24 depth=10 height=20 width=22 kernel_d=2 kernel_h=2 kernel_w=3 stride_d=2 stride_h=2 stride_w=2 padding_d=0 padding_h=1 padding_w=1 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:04d3811a23f42cdaf09cf763364dba1e7652bbeb455ac85468f3550b4191601b
  workloadDigest: sha256:a23432637fdae0fa3c7e0e764bed2dc4685128cdcbd2fc522d3395a9acf0b3d4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1920
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_avg_pool3d_bench[divisor-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0019195
      device_busy_p10_ms: 0.001792
      device_busy_p90_ms: 0.001984
      latency_ms: 0.0019195
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
