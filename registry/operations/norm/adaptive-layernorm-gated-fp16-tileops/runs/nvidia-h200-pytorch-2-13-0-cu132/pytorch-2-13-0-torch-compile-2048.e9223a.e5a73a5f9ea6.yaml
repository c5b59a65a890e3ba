apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-adaptive-layernorm-gated-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f45346d8aa4223e2c0692f47d2b77a2b0f9f3669f2727036b824829c4a4d0fed
  workloadDigest: sha256:68a5782bb7d60968626ff118fbed13b5328623e9c77bc1a219bc86cf811ad233
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 27296
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[llama-8b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0272965
      device_busy_p10_ms: 0.027168
      device_busy_p90_ms: 0.028
      latency_ms: 0.0272965
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
