apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32x128x4096-decode-attention-mha-fp16-tileops
  title: TileOPs 52dbc08 at batch=32 heads=32 head_dim=128 seq_len=4096
  description: With the gaps between its launches, a call from Python took 644 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:47cb9edba244aba2ca51fea9519dceebfd79c8fbfbba3d4815b52dafc83a458f
  workloadDigest: sha256:bf653766733067747316803bb04f070dfcdf52e6a494b701baa9d08837f44b7b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:34.504570Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 147
    latencyNs:
      median: 511490
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_decode_bench[llama-8b-4k-float16]/tileops
    metrics:
      device_busy_ms: 0.51149
      device_busy_p10_ms: 0.51037
      device_busy_p90_ms: 0.512609
      latency_ms: 0.643842
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
