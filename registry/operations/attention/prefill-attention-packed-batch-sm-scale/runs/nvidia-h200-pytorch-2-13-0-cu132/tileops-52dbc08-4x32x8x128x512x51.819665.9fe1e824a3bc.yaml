apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x32x8x128x512x512-prefill-attention-packed-batch-sm-scale-0-125-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 heads=32 kv_heads=8 head_dim=128 seq_len=512 context=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9f3474ef616afee1641f6d0604fba8cd43556c7e5efd54f118cf3d42d3fb2229
  workloadDigest: sha256:50a75cd48dd98872893131a4ca358803daf9cd6abcbee200c18d5f3d0c2ae056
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
    externalId: test_gqa_prefill_fwd_bench[llama-8b-prefill-dense-sm-scale-0.125-float16]/tileops
    metrics:
      device_busy_ms: 0.0369605
      device_busy_p10_ms: 0.036672
      device_busy_p90_ms: 0.037568
      latency_ms: 0.0369605
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
