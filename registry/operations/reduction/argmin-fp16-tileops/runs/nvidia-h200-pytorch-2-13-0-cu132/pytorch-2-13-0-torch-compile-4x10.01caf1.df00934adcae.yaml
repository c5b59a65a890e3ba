apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-argmin-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bbc41cb5e845fd14b162accd107365ffede58221133cfbf3530d4cfcaaff4d00
  workloadDigest: sha256:2131889844dddd0542b411d43c0bfd41f00c5266096185d4c1462391a50da6f9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28576
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmin_bench[lm-head-argmin-float16]/torch-compile
    metrics:
      device_busy_ms: 0.028576
      device_busy_p10_ms: 0.028159
      device_busy_p90_ms: 0.029216
      latency_ms: 0.028576
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
