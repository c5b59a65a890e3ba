apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x32x8x128x512x512-prefill-attention-packed-batch-softcap-50-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=512 context=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:52aa1bd5939c1af9c2dae45d1b18b393741191dab6741e2610a84b97a2126ef4
  workloadDigest: sha256:81a9a38aaf09ed373a292bf7441ab7ffc95799112c43ca2b39547002f8f8f148
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 42080
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_prefill_fwd_bench[llama-8b-prefill-dense-softcap50-float16]/tileops
    metrics:
      device_busy_ms: 0.04208
      device_busy_p10_ms: 0.041664
      device_busy_p90_ms: 0.042688
      latency_ms: 0.04208
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
