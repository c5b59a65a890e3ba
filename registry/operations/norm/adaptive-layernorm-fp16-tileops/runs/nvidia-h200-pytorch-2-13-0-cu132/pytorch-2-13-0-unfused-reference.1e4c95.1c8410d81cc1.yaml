apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1024x1152-adaptive-layernorm-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1024 hidden=1152
  description: With the gaps between its launches, a call from Python took 57.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a060e8aec2d629a758136eae2362030714fc18602493844d7b788dbad7ba22ac
  workloadDigest: sha256:7a07bce5c2322e75c83647e62c9a4faeec245dfd036237620b931fbc01988204
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12096
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[dit-xl-2-float16]/torch-ref
    metrics:
      device_busy_ms: 0.012096
      device_busy_p10_ms: 0.011935
      device_busy_p90_ms: 0.012416
      latency_ms: 0.0578235
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
