apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x4096x16x128x128x64-gated-deltanet-fp16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=4096 heads=16 key_dim=128 value_dim=128 chunk=64
  description: With the gaps between its launches, a call from Python took 543 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aa530d7b01c97619f1b60a109842651fc6047207f8be416a361055c7146ff45e
  workloadDigest: sha256:6a5d5e3a12210f190cfabf18febd57f665325097e22460ed5f63759475c2320f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 185
    latencyNs:
      median: 193281
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b1-s4k-h16-d128-float16]/fla
    metrics:
      device_busy_ms: 0.193281
      device_busy_p10_ms: 0.192482
      device_busy_p90_ms: 0.19437
      latency_ms: 0.542658
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
