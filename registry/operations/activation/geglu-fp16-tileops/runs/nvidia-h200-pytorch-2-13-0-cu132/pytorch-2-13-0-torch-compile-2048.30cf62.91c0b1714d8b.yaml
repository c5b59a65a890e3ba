apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x28672-geglu-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:545c2214a07764bd9dbb4346a822adad1c0993b16523b7e99c20dd4903fa8851
  workloadDigest: sha256:c046918f133f376271b3be26ebad6ffc2ddf16d488e6996bec5b86af01f0cb89
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 60192
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_and_mul_bench[ffn-gelu-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.060192
      device_busy_p10_ms: 0.059744
      device_busy_p90_ms: 0.060736
      latency_ms: 0.060192
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
