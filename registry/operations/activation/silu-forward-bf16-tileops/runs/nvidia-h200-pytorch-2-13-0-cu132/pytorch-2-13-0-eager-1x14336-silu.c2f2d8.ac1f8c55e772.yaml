apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x14336-silu-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=1 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5b97b11e67a7a1bed4f54aaadf019fbdc6dbcf9744478ab603c4b9d705e183c1
  workloadDigest: sha256:e83ed2ad8a43650372bd5581c842d9e602df8d2810d1c52bd0aa738d956b6c30
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1984
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.19
  sourceNative:
    source: tileops
    externalId: test_silu_manifest_bench[llama-8b-ffn-decode-bfloat16]/torch
    metrics:
      device_busy_ms: 0.001984
      device_busy_p10_ms: 0.001888
      device_busy_p90_ms: 0.002144
      latency_ms: 0.001984
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
