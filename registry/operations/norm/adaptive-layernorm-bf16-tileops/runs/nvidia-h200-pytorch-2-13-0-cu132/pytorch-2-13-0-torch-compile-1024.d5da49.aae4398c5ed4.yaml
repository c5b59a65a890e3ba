apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1024x1152-adaptive-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=1024 hidden=1152
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9edf973ba46f0dd5c989e9cf5cd8e1e1da710391d1d810314374206ef1ebe0e2
  workloadDigest: sha256:3045e051e0cde658757287e401a19e397bfd543789440e982035df04368887cf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 7808
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[dit-xl-2-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.007808
      device_busy_p10_ms: 0.00768
      device_busy_p90_ms: 0.007904
      latency_ms: 0.007808
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
