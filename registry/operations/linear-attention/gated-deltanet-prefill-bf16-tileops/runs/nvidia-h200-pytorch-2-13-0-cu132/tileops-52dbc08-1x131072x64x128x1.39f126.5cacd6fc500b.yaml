apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x131072x64x128x128x64-gated-deltanet-prefill-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=131072 heads=64 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c3e12bd82a9c7d11a5158a4cd1da67f2b04c284272b2dedf9e6b6244d67a965d
  workloadDigest: sha256:00a13ed71db3f0f7fd83f19297792e97982ece3d1d807aa9b8d811dcde4d6fa4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 20
    latencyNs:
      median: 4782310
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s128k-h64-d128-bthd-bfloat16]/tileops
    metrics:
      device_busy_ms: 4.78231
      device_busy_p10_ms: 4.7721
      device_busy_p90_ms: 4.793
      latency_ms: 4.84603
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
