apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x128x32x32x32-groupnorm-with-weight-and-bias-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 channels=128 height=32 width=32 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:23e9da3f6c679696e8dd1781615df6259dd683fade75717ecc715824ac5e59fd
  workloadDigest: sha256:02bbe0eb939e0b45f522209734752ded4b292a3754a3a6c5601db5f3f32fdd36
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3712
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_bench[image-g32-affine-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003712
      device_busy_p10_ms: 0.003648
      device_busy_p90_ms: 0.003808
      latency_ms: 0.003712
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
