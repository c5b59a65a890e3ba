apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x128x32x32x32-groupnorm-with-weight-and-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 channels=128 height=32 width=32 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7819e51b24210697e9ac94719df234ec2c5cc70e2f51b8016e6f92622fd84456
  workloadDigest: sha256:02bbe0eb939e0b45f522209734752ded4b292a3754a3a6c5601db5f3f32fdd36
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5248
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[image-g32-affine-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.005248
      device_busy_p10_ms: 0.005184
      device_busy_p90_ms: 0.005376
      latency_ms: 0.005248
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
