apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x32x8x128x512x512-prefill-attention-packed-batch-bf16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=512 context=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bf8bde7aff465274e3f535f20cc347ee70371f48e22fc438658789c9e31568d1
  workloadDigest: sha256:1ca5ffc4df3519b566da54e6452b57b251dd23463f061d4448a6a974b3098557
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 36960
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_prefill_fwd_bench[llama-8b-prefill-dense-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.03696
      device_busy_p10_ms: 0.036672
      device_busy_p90_ms: 0.0376
      latency_ms: 0.03696
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
