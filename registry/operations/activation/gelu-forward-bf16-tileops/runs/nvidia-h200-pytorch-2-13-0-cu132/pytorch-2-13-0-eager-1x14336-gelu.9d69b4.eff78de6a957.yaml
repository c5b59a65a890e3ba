apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x14336-gelu-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=1 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:71e3ee930d8d7e42b1d8492c4ca4432b6f16b3bb759669f3bcca63891c9f3f50
  workloadDigest: sha256:5b1889efde9796e85341671558684a895885ec2c4006940a239a122a394299ba
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1663
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.18
  sourceNative:
    source: tileops
    externalId: test_gelu_manifest_bench[llama-8b-ffn-decode-bfloat16]/torch
    metrics:
      device_busy_ms: 0.001663
      device_busy_p10_ms: 0.001568
      device_busy_p90_ms: 0.001824
      latency_ms: 0.001663
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
