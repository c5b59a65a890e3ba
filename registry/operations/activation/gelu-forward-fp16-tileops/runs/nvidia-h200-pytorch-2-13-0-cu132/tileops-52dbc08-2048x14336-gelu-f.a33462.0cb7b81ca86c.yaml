apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x14336-gelu-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:93c213e826e703fec4b53bb3e5fb58797550bcd72ace3f07e2cbf2bd9bb355d5
  workloadDigest: sha256:505bbc9cbc0ca574ab76858ba43f0b92d2c6eb012f7d767a0e33323b493cb177
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 52864
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_manifest_bench[llama-8b-ffn-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.052864
      device_busy_p10_ms: 0.052545
      device_busy_p90_ms: 0.053216
      latency_ms: 0.052864
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
