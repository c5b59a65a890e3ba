apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x512x32x32-leaky-relu-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=512 height=32 width=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1ba932a1d83136be2562603744972e7efdced7bd9102199828ad558e70068b78
  workloadDigest: sha256:b2a9fd84fb1cd36f7437c248f9b911d257f666ce03b1f5f6bf3b5612404a1fc1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10400
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_leaky_relu_manifest_bench[gan-feat-deep-float16]/torch
    metrics:
      device_busy_ms: 0.0104
      device_busy_p10_ms: 0.010271
      device_busy_p90_ms: 0.010623
      latency_ms: 0.0104
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
