apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x64x64-leaky-relu-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=64 width=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1ba932a1d83136be2562603744972e7efdced7bd9102199828ad558e70068b78
  workloadDigest: sha256:7f5849b4553dc27681161c2e57cb64ae754ad81e2447a11dbda12c00a03f72d1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18465
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_leaky_relu_manifest_bench[gan-feat-float16]/torch
    metrics:
      device_busy_ms: 0.018465
      device_busy_p10_ms: 0.018304
      device_busy_p90_ms: 0.019392
      latency_ms: 0.018465
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
