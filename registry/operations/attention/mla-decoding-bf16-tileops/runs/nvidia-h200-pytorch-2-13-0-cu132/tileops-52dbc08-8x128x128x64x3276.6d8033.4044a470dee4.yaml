apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x128x128x64x32768-mla-decoding-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 heads=128 head_dim=128 rope_dim=64 seq_len=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0dfe82daf40e2b148c7987241da2aa0f60ba9631ee71315eaf3c7da037984bba
  workloadDigest: sha256:786fe500a209a4d41c1d7fde17c22d529dfc8528816dc3dc11fbf6b75bb9fea8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 118913
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v2-32k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.118913
      device_busy_p10_ms: 0.118816
      device_busy_p90_ms: 0.11904
      latency_ms: 0.120224
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
