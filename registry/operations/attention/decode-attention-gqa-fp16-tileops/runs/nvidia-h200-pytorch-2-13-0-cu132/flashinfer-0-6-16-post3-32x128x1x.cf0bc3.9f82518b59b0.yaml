apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-32x128x1x262144x4-decode-attention-gqa-fp16-tileops
  title: FlashInfer 0.6.16.post3 at heads=32 head_dim=128 batch=1 seq_len=262144 kv_heads=4
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6094172211159a25dfa0793026e6ac0ca0dc309f1c14c7045a1ea4b98b99d1fc
  workloadDigest: sha256:9ffff6dbf1979ab08efa5ec0a95cf4208acd1ed95f27b81e415cb49730ab275f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:35:20.866033Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 141439
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_decode_bench[qwen3-30b-a3b-bs1-256k-float16]/flashinfer
    metrics:
      device_busy_ms: 0.141439
      device_busy_p10_ms: 0.1408
      device_busy_p90_ms: 0.142528
      latency_ms: 0.143072
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
