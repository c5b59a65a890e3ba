apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x14336-silu-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f6d06a73a8b5e2b74332c8dd453659242d82f8e7252babb87ad4b5e008041653
  workloadDigest: sha256:fc9f72ea39a979bab1b413f16872b64636a5f217c3da753ed78bf93a5ddd2e74
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 50432
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_silu_manifest_bench[llama-8b-ffn-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.050432
      device_busy_p10_ms: 0.050208
      device_busy_p90_ms: 0.050945
      latency_ms: 0.050432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
