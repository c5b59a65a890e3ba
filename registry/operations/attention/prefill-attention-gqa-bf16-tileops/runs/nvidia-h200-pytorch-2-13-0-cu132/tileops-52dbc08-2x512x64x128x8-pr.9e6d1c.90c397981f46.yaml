apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x512x64x128x8-prefill-attention-gqa-bf16-tileops
  title: TileOPs 52dbc08 at batch=2 seq_len=512 heads=64 head_dim=128 kv_heads=8
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9f48923b8d50ad1213d88fab05fb3f38a8e7182d70b17e6b8c9287bed661364d
  workloadDigest: sha256:630c9a43064700b8dfbe837add2ccfde7a80917015f1854b1f95edad60936c98
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:53.127102Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 38048
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gqa_fwd_bench[llama-70b-short-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.038048
      device_busy_p10_ms: 0.03776
      device_busy_p90_ms: 0.038528
      latency_ms: 0.038048
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
