apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x14336-silu-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d3cdaf715c003ea43518776f9efc19e77b45f98652213d024eaadeaf671543c2
  workloadDigest: sha256:fc9f72ea39a979bab1b413f16872b64636a5f217c3da753ed78bf93a5ddd2e74
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37952
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_silu_manifest_bench[llama-8b-ffn-prefill-float16]/torch
    metrics:
      device_busy_ms: 0.037952
      device_busy_p10_ms: 0.037664
      device_busy_p90_ms: 0.03856
      latency_ms: 0.037952
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
