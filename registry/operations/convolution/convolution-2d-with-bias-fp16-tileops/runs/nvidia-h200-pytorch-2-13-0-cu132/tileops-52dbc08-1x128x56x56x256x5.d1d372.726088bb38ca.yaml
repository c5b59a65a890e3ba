apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x128x56x56x256x5x2x2x1x1-convolution-2d-with-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=128 height=56 width=56 filters=256 kernel=5 stride=2 padding=2 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 96.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:514be6894ebbb1f0db354b4555b20285442c430233960c13f1f5012a83d61080
  workloadDigest: sha256:c19154b1ca1c84364b22a551707483869fd084a6e3e60195679cd7ae96abbd3c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22495
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv2d_bench[stage-transition-5x5-s2-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.022495
      device_busy_p10_ms: 0.022336
      device_busy_p90_ms: 0.022688
      latency_ms: 0.096512
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
