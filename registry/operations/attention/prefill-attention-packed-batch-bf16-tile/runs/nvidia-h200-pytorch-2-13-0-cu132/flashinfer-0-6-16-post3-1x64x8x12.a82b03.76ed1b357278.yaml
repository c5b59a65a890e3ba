apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x64x8x128x512x4096-prefill-attention-packed-batch-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=1 heads=64 kv_heads=8 head_dim=128 seq_len=512 context=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ab56121c525ffd0c09fa235928b88bf2a2f0769a028984bfb7a83d0a4dc74dc7
  workloadDigest: sha256:4d200061b0733903bf56ece4793cd6201728a70dac5b8aa627ea88aa56ec2b96
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 124081
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_prefill_fwd_bench[llama-70b-prefill-dense-q-lt-kv-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.124081
      device_busy_p10_ms: 0.123328
      device_busy_p90_ms: 0.12512
      latency_ms: 0.124081
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
