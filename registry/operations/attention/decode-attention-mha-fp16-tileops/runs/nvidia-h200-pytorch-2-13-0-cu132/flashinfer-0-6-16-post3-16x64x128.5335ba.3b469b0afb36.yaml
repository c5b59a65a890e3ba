apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-16x64x128x4096-decode-attention-mha-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=16 heads=64 head_dim=128 seq_len=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:34d6af03f994d7bca24b32ababc15ef0e88ef23dd0aa7a091747638b0f95f85d
  workloadDigest: sha256:b4d44d30695598d63a902403c5d812c6c3a1da730d546370fb64b031f9d806a6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:34.504570Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 172
    latencyNs:
      median: 530674
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_decode_bench[llama-70b-4k-float16]/flashinfer
    metrics:
      device_busy_ms: 0.530674
      device_busy_p10_ms: 0.528801
      device_busy_p90_ms: 0.533505
      latency_ms: 0.530674
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
