apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4096x4096-sigmoid-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a529cd3a33c53a9f4210cf1d8fd64abb458e9e707bd8992eb946408a46fb795e
  workloadDigest: sha256:9058d047ab95530309a9212726cec0c2f849ea9f9f96eb5c69877fcceab5b5bf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23553
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-16M-bfloat16]/torch
    metrics:
      device_busy_ms: 0.023553
      device_busy_p10_ms: 0.023424
      device_busy_p90_ms: 0.024128
      latency_ms: 0.023553
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
