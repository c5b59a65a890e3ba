apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x32768x4x64x64x64-gated-deltanet-fp16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=32768 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 907 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aa530d7b01c97619f1b60a109842651fc6047207f8be416a361055c7146ff45e
  workloadDigest: sha256:63c7c9811b29d9d7bdf1cf77f0dc2706d5cf5bf6e62f567da1bf02ed6c5e80ae
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:25.571350Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 112
    latencyNs:
      median: 767042
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_vs_fla_fwd[gdn-bthd-b2-s32k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.767042
      device_busy_p10_ms: 0.765249
      device_busy_p90_ms: 0.76989
      latency_ms: 0.906626
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
