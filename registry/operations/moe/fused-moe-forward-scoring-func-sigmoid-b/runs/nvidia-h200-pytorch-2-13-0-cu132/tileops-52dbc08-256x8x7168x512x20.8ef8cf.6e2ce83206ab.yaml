apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-256x8x7168x512x2048-fused-moe-forward-scoring-func-sigmoid-bf16-tileops
  title: TileOPs 52dbc08 at experts=256 top_k=8 hidden=7168 tokens=512 intermediate=2048
  description: With the gaps between its launches, a call from Python took 5.70 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e7e6e014bc3f150b4ec78a6c19271304cceb2f46d46655af3bb6985ff2b337aa
  workloadDigest: sha256:d067a4df4d569d7c05981fe51f31141bd03b5933bcc60e7053539e43523c18c8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:03:12.152642Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 18
    latencyNs:
      median: 5420150
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_moe_fwd_bench[deepseek-v3-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 5.42015
      device_busy_p10_ms: 5.40821
      device_busy_p90_ms: 5.43256
      latency_ms: 5.69698
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
