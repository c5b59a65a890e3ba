apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16384x16384-sigmoid-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=16384 columns=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b29592ee578d7e9a78b815eaeb027882ca145b699fe0b5ee62a8b44f9ae3cec8
  workloadDigest: sha256:91137573f5ed0dde0858b4cccb963c51f3430d89960b7bf2e1888a6622d2fb52
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 263040
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-256M-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.26304
      device_busy_p10_ms: 0.261888
      device_busy_p90_ms: 0.263808
      latency_ms: 0.26304
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
