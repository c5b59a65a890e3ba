apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x128x32x32x32-groupnorm-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 channels=128 height=32 width=32 groups=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:dc4250c3f1fd71b400e5cd648f3e6626e3fe012280636afcce3eacac494402e1
  workloadDigest: sha256:483905fd2a21ba9691b25a19cf572d6ff9a62d08ea78934e380f8763de0eb542
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3552
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[image-g32-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0035525
      device_busy_p10_ms: 0.003488
      device_busy_p90_ms: 0.003648
      latency_ms: 0.0035525
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
