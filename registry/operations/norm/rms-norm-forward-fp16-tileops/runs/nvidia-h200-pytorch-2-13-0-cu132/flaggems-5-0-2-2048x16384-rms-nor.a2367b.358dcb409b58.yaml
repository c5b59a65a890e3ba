apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-2048x16384-rms-norm-forward-fp16-tileops
  title: FlagGems 5.0.2 at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ceff2dc4a0a275084f41d7de6af8950487ea6b2c84b9b1190367049994bd879e
  workloadDigest: sha256:330fb8590f47eade967aedd04ab8082dd7860c6e518e5fac1346f1711fc3820d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 39936
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-405b-prefill-float16]/flaggems
    metrics:
      device_busy_ms: 0.039936
      device_busy_p10_ms: 0.039552
      device_busy_p90_ms: 0.040736
      latency_ms: 0.039936
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
