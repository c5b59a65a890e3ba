apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x8192x32x128-rope-forward-longrope-scaling-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=8192 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:635d2dcc84bae64fccd6c41d3967ec1860626d93f0e17ebc2b1ad016606dc26e
  workloadDigest: sha256:689f68eb93bdaee327ccad3688ca5dec678afd51df9be710d6be563e4a5f93c7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 34817
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_longrope_bench[longrope-2d-b1-s8k-h32-d128-float16]/torch-compile
    metrics:
      device_busy_ms: 0.034817
      device_busy_p10_ms: 0.034687
      device_busy_p90_ms: 0.035649
      latency_ms: 0.034817
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
