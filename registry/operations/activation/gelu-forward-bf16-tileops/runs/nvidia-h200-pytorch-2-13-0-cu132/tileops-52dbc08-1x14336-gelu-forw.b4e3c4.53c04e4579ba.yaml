apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x14336-gelu-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=1 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e6f40715e0115673ba2b5f6ef937c381dc9eb8ff0a0fea1bc58d3950727df78f
  workloadDigest: sha256:5b1889efde9796e85341671558684a895885ec2c4006940a239a122a394299ba
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1568
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.18
  sourceNative:
    source: tileops
    externalId: test_gelu_manifest_bench[llama-8b-ffn-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.001568
      device_busy_p10_ms: 0.001537
      device_busy_p90_ms: 0.001728
      latency_ms: 0.001568
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
