apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x14336-silu-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2c13f3fbaf6a717118f0a3904d3bd9c0cb3008b032fc0e754974858cf3e5196e
  workloadDigest: sha256:6c6b4a534fd52ef500f484d14c80ce49347286c7efbf7459c5658707f57f2b82
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 43184
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_silu_manifest_bench[llama-8b-ffn-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0431845
      device_busy_p10_ms: 0.042944
      device_busy_p90_ms: 0.043712
      latency_ms: 0.0431845
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
