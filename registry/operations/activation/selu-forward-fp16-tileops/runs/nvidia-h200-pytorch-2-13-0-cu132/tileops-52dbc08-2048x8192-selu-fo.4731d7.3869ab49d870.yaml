apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x8192-selu-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:762384c5e92e6e1d5874decb30c52bb80cb6893d7aa8eada22da68e2a8737211
  workloadDigest: sha256:7fbb94070e1e38fbe5b62e36cf9fe59e3d145c5ac5137f7dca59ab4318a56019
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_selu_manifest_bench[snn-fc-wide-float16]/tileops
    metrics:
      device_busy_ms: 0.021312
      device_busy_p10_ms: 0.021216
      device_busy_p90_ms: 0.022048
      latency_ms: 0.021312
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
