apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-variance-and-mean-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:06d8380ea9d8827bbaffdc57dda74000c82e085dfaee533c6c70d063df2ff94f
  workloadDigest: sha256:5d34179471c3458359301d2ef4f607fc559c3dc3e5da741b3620d2c8c600716e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 20960
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_mean_bench[hidden-state-var-mean-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0209595
      device_busy_p10_ms: 0.020832
      device_busy_p90_ms: 0.021088
      latency_ms: 0.0209595
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
