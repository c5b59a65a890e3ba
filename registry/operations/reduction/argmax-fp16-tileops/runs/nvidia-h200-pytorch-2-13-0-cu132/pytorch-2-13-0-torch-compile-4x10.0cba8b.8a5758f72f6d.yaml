apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-argmax-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fde5699a6eee5b6fe0dd4f160ab30fabd0d78f94f3dfff0ff0b475add2e4edc4
  workloadDigest: sha256:13a81297e7543c7500f9c0a9b80976205859434e52a21d25a497cef17abfc4e0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[lm-head-argmax-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0285125
      device_busy_p10_ms: 0.028064
      device_busy_p90_ms: 0.029152
      latency_ms: 0.0285125
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
