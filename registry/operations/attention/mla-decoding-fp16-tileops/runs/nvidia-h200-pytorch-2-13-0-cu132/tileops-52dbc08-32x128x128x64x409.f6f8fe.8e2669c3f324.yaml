apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x128x128x64x4096-mla-decoding-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 heads=128 head_dim=128 rope_dim=64 seq_len=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5e36433d3e4f81c790b87f9e703a3f09bc64d2e76d485ffe2434fdab36a8403b
  workloadDigest: sha256:df27f68e8b3a40c2bb55154bb092340f088b573dd96992a8e3e58ca7f59e7ca3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37184
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v2-4k-float16]/tileops
    metrics:
      device_busy_ms: 0.037184
      device_busy_p10_ms: 0.037088
      device_busy_p90_ms: 0.037344
      latency_ms: 0.0385435
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
