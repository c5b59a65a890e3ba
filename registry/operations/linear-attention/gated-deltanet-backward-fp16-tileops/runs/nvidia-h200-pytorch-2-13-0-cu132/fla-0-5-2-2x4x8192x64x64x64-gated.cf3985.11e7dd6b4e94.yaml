apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4x8192x64x64x64-gated-deltanet-backward-fp16-tileops
  title: FLA 0.5.2 at batch=2 heads=4 seq_len=8192 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 950 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:85bab44de8278bf235485276921802ff0e0493517c6ac2582682c67ee45f4099
  workloadDigest: sha256:5ce7632c29bc27d2413e0f1d11a12b629149cffaf0118bcd0ee8e1f7c8bbd14c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 126
    latencyNs:
      median: 486688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_bwd[gdn-bwd-b2-s8k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.486688
      device_busy_p10_ms: 0.483585
      device_busy_p90_ms: 0.488832
      latency_ms: 0.950034
      n_kernels: 11
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
