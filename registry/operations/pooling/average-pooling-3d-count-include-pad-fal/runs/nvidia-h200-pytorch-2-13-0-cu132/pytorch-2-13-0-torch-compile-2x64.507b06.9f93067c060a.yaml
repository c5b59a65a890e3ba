apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x64x8x28x28x2x3x3x2x2x2x1x1x1x1-average-pooling-3d-count-include-pad-false-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 channels=64 depth=8 height=28 width=28 kernel_d=2 kernel_h=3 kernel_w=3 stride_d=2 stride_h=2 stride_w=2 padding_d=1 padding_h=1 padding_w=1 ceil=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ab2406a90877cf2fb7f0563be629c8a0f5a28eb416b909cb36a21a8939e7d49f
  workloadDigest: sha256:40f47a3e40da4ca912e19d0c626d5e95e81b59d66dd0b97531faae103a1149db
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4032
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_avg_pool3d_bench[ceil-video-float16]/torch-compile
    metrics:
      device_busy_ms: 0.004032
      device_busy_p10_ms: 0.003968
      device_busy_p90_ms: 0.004128
      latency_ms: 0.004032
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
