apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x16x128x128x64-gated-deltanet-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=16 key_dim=128 value_dim=128 chunk=64
  description: With the gaps between its launches, a call from Python took 352 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8e7404fd7baf996b4fd93e4dba35e40012646fa295ad657fbb32a9d06f491440
  workloadDigest: sha256:6a5d5e3a12210f190cfabf18febd57f665325097e22460ed5f63759475c2320f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 175105
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b1-s4k-h16-d128-float16]/tileops
    metrics:
      device_busy_ms: 0.175105
      device_busy_p10_ms: 0.174497
      device_busy_p90_ms: 0.175874
      latency_ms: 0.351969
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
