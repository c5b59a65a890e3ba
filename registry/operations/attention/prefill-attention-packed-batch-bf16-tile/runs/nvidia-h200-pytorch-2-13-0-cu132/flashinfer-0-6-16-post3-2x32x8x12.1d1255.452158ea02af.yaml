apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2x32x8x128x512x4096-prefill-attention-packed-batch-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=2 heads=32 kv_heads=8 head_dim=128 seq_len=512 context=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ab56121c525ffd0c09fa235928b88bf2a2f0769a028984bfb7a83d0a4dc74dc7
  workloadDigest: sha256:f00afa77f987c5a8e2b29e01b980c24cc5ad641a00abdf015837c71f8f18e457
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 124672
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_prefill_fwd_bench[llama-8b-prefill-dense-q-lt-kv-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.124672
      device_busy_p10_ms: 0.123553
      device_busy_p90_ms: 0.125919
      latency_ms: 0.124672
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
