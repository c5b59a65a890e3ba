apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x512x32x128-prefill-attention-mha-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 seq_len=512 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:321a854f26720f3e09b5baf78e7e770b8f077e082f879f16f056f6cacda59e69
  workloadDigest: sha256:a6258547cdadbedf98b5b47906934c01e40425ee447f2bd86206a74e6706ef5d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:16.132323Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 42528
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_fwd_bench[llama-8b-short-float16]/tileops
    metrics:
      device_busy_ms: 0.042528
      device_busy_p10_ms: 0.041857
      device_busy_p90_ms: 0.043328
      latency_ms: 0.042528
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
