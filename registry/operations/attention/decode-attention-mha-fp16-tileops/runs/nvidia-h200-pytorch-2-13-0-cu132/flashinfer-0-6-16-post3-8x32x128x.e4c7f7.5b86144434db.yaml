apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-8x32x128x32768-decode-attention-mha-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=8 heads=32 head_dim=128 seq_len=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:34d6af03f994d7bca24b32ababc15ef0e88ef23dd0aa7a091747638b0f95f85d
  workloadDigest: sha256:c0016990be38831401d09215f245d0a796b6d19831a34ef87a27246a532ec3f1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:34.504570Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 94
    latencyNs:
      median: 998659
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_decode_bench[llama-8b-32k-float16]/flashinfer
    metrics:
      device_busy_ms: 0.998659
      device_busy_p10_ms: 0.993315
      device_busy_p90_ms: 1.00842
      latency_ms: 0.998659
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
