apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1024x1152-adaptive-layernorm-gated-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=1024 hidden=1152
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:604d7d2f9ab833e43dfa7837babf341fbfb8fb8f82ff014cee3c451726603118
  workloadDigest: sha256:fe55c3ca0f340a51eec704171831aa6d285d2b5faa05b3bcf865ab95fb0b050b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8128
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[dit-xl-2-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.008128
      device_busy_p10_ms: 0.008032
      device_busy_p90_ms: 0.008255
      latency_ms: 0.008128
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
