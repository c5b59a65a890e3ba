apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x4096x64x64x64-deltanet-backward-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 heads=4 seq_len=4096 key_dim=64 value_dim=64 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:03c2d6976494a13d4a78bc7bbbdd1fb8ef26999a79666f30a1428b3f258a3e75
  workloadDigest: sha256:ade5769178baa45c03aaf46588f89fbf92ac8aff638a1ca22be3b74cfe6ea196
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 259072
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_bwd[dn-bwd-b2-s4k-h4-d64-float16]/tileops
    metrics:
      device_busy_ms: 0.259072
      device_busy_p10_ms: 0.258433
      device_busy_p90_ms: 0.259969
      latency_ms: 0.271664
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
