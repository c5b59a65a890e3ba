apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x2048x4x64x64x64-gated-linear-attention-fp16-tileops
  title: FLA 0.5.2 at batch=2 seq_len=2048 heads=4 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 326 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d0c40c09bb80a43576491673657bfb857512d01374f10f1b8c2b31e2703e9934
  workloadDigest: sha256:385d0693f5bc75b8d4a454dbbac267e6237d17d8d9ea4f35c0aefac44cf1a8dd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:53:59.877194Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 70241
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_gla_fwd_bench[gla-noinit-b2-s2k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.070241
      device_busy_p10_ms: 0.069953
      device_busy_p90_ms: 0.070591
      latency_ms: 0.326449
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
