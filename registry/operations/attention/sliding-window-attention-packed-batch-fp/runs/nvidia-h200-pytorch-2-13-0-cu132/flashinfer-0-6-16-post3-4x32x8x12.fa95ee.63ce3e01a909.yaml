apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4x32x8x128x2048x1024-sliding-window-attention-packed-batch-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=2048 window=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c3263af2571be85e0263c2570e8f2513a5108e05813f1d53bcf625663b4bf158
  workloadDigest: sha256:816ecd359def07fb70470ac969c802353fb4ef1006874bdc9012e548fa4ea3ea
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:04.067010Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 277121
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_varlen_fwd_bench[llama-8b-long-w1024-float16]/flashinfer
    metrics:
      device_busy_ms: 0.277121
      device_busy_p10_ms: 0.275649
      device_busy_p90_ms: 0.278594
      latency_ms: 0.277121
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
