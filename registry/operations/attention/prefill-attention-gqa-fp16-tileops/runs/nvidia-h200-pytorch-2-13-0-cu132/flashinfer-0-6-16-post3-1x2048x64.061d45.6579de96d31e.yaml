apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x2048x64x128x8-prefill-attention-gqa-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=1 seq_len=2048 heads=64 head_dim=128 kv_heads=8
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a28787958130c58a6d656b289e3dcc0ac2f4c8b8d198ddb89eb76f3cb8f6fcc6
  workloadDigest: sha256:eff8112fc290f46987cf4e12815de0b0b0f0e4af757efbbec7b1189321453a16
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 161297
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_fwd_bench[llama-70b-long-float16]/flashinfer
    metrics:
      device_busy_ms: 0.161297
      device_busy_p10_ms: 0.159296
      device_busy_p90_ms: 0.163009
      latency_ms: 0.161297
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
