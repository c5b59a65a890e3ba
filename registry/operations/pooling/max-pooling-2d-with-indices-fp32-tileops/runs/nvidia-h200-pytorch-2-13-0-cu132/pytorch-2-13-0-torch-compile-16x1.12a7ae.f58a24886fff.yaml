apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-with-indices-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=128 height=56 width=56 kernel_h=2 kernel_w=2 stride_h=2 stride_w=2 padding_h=0 padding_w=0 ceil=0
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0cced047914e8278bdac71c89e474c0b4c1b8ec1d2bb8a64f4e97a90b69c659b
  workloadDigest: sha256:64e400ee3f7d0055242784268fbf8b8cba4f5e3307d984b5be0fae2394aeadcf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12656
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_max_pool2d_indices_bench[vgg-block-float32]/torch-compile
    metrics:
      device_busy_ms: 0.0126565
      device_busy_p10_ms: 0.012448
      device_busy_p90_ms: 0.013344
      latency_ms: 0.0126565
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
