apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x2048x64x128x8x1024-sliding-window-attention-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=1 seq_len=2048 heads=64 head_dim=128 kv_heads=8 window=1024
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aacce91caafb6a423da07f06623cf97d97fd93838df2cfadec8ab15b30e59256
  workloadDigest: sha256:e1136708ba4e724faad9923ee14404c1e26dc25b6fe3eaef2bfa688b00efad07
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:37:53.268269Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 153151
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_sliding_window_fwd_bench[llama-70b-long-w1024-float16]/flashinfer
    metrics:
      device_busy_ms: 0.153151
      device_busy_p10_ms: 0.151873
      device_busy_p90_ms: 0.154656
      latency_ms: 0.153151
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
