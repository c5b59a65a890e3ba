apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32x4096-softmax-forward-batched-fp32-tileops
  title: TileOPs 52dbc08 at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:dc28daeaa8eef2b82caa3eefd2eead8b359cbb393fd000a4d11aa7bf16a69171
  workloadDigest: sha256:f861b3e4ff0c801584107670cf6e657c94fc830d4d5ddc0cc0f287140ace6a97
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14272
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[attn-weights-4k-float32]/tileops
    metrics:
      device_busy_ms: 0.014272
      device_busy_p10_ms: 0.014048
      device_busy_p90_ms: 0.014593
      latency_ms: 0.014272
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
