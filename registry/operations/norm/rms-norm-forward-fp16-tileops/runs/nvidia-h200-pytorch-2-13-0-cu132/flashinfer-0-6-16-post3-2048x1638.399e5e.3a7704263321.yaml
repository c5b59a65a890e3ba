apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2048x16384-rms-norm-forward-fp16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2e72c2a945a6f760d561c88457f94716310800b6d9c9da23c615ed203a23bc08
  workloadDigest: sha256:330fb8590f47eade967aedd04ab8082dd7860c6e518e5fac1346f1711fc3820d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-405b-prefill-float16]/flashinfer
    metrics:
      device_busy_ms: 0.0370885
      device_busy_p10_ms: 0.036672
      device_busy_p90_ms: 0.03792
      latency_ms: 0.0370885
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
