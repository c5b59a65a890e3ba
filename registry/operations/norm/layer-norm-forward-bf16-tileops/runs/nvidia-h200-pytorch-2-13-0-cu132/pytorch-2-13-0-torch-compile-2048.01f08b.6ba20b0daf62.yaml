apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-layer-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:23da3cff54596d473fd0da63a859941fba4d3e478a38f2ccf67db52a0331315e
  workloadDigest: sha256:e367a30e48de4b08e264090ce355cc0231d635df9bdbf9dbabfd03916b0d62b3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 33249
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-70b-prefill-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.033249
      device_busy_p10_ms: 0.033152
      device_busy_p90_ms: 0.033472
      latency_ms: 0.033249
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
