apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-softplus-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:000647345d8dc90d56e9f503a5ab5bfbdd91e7eb43c9cc6a377e5da8fd7b3711
  workloadDigest: sha256:0c07c8ce3761eb9d8bba6b5c3fa5da9b269bb39671b0871618946d68df6c8501
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24096
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softplus_manifest_bench[mlp-hidden-bfloat16]/torch
    metrics:
      device_busy_ms: 0.024096
      device_busy_p10_ms: 0.024
      device_busy_p90_ms: 0.024321
      latency_ms: 0.024096
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
