apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x128x32x32x32-groupnorm-with-weight-and-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 channels=128 height=32 width=32 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:505716348d1eebc59c2c0bd1be9e449df78fb56eb026e942e9e443d437edb9f0
  workloadDigest: sha256:dfce6cad4c0d6e121b1ad39672b11cefb6d9695f4775bcee3ad0a2042a8bd749
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4928
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[image-g32-affine-float16]/torch-compile
    metrics:
      device_busy_ms: 0.004928
      device_busy_p10_ms: 0.004864
      device_busy_p90_ms: 0.005024
      latency_ms: 0.004928
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
