apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4x32x8x128x512x512-prefill-attention-packed-batch-bf16-tileops
  title: FlashInfer 0.6.16.post3 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=512 context=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ab56121c525ffd0c09fa235928b88bf2a2f0769a028984bfb7a83d0a4dc74dc7
  workloadDigest: sha256:1ca5ffc4df3519b566da54e6452b57b251dd23463f061d4448a6a974b3098557
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 39088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_prefill_fwd_bench[llama-8b-prefill-dense-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.039088
      device_busy_p10_ms: 0.038752
      device_busy_p90_ms: 0.039456
      latency_ms: 0.039088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
