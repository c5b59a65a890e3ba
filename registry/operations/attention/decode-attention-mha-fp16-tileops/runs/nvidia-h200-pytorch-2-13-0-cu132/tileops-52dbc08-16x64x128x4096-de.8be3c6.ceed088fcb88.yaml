apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x64x128x4096-decode-attention-mha-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 heads=64 head_dim=128 seq_len=4096
  description: With the gaps between its launches, a call from Python took 639 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:47cb9edba244aba2ca51fea9519dceebfd79c8fbfbba3d4815b52dafc83a458f
  workloadDigest: sha256:b4d44d30695598d63a902403c5d812c6c3a1da730d546370fb64b031f9d806a6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:34.504570Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 150
    latencyNs:
      median: 514034
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_decode_bench[llama-70b-4k-float16]/tileops
    metrics:
      device_busy_ms: 0.514034
      device_busy_p10_ms: 0.512867
      device_busy_p90_ms: 0.515042
      latency_ms: 0.639107
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
