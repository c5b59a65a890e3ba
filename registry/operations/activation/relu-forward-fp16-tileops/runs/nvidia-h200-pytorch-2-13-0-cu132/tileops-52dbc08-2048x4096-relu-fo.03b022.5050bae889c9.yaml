apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-relu-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:275344509a6d84f1b6b1db5ffee6a24399a49972d9b2203e4e485fbd6b7b643d
  workloadDigest: sha256:6afdb417caa5858b7c10a20cc87846f13c61a47957364bb8da74a385097baf34
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10336
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_relu_manifest_bench[hidden-state-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.010336
      device_busy_p10_ms: 0.01024
      device_busy_p90_ms: 0.010625
      latency_ms: 0.010336
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
