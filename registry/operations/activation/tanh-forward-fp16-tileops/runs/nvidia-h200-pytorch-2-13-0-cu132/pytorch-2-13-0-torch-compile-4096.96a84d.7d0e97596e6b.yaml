apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4096x4096-tanh-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:04faf44392ad6a3dd347da2c2f4abfccb43f8f2e8e668da0e780478c8be40035
  workloadDigest: sha256:d234a1603a4d5afbfa152932c690c0ac9e0cb9b693648bd24ed451fa7865d428
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24256
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-float16]/torch-compile
    metrics:
      device_busy_ms: 0.024256
      device_busy_p10_ms: 0.02416
      device_busy_p90_ms: 0.024896
      latency_ms: 0.024256
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
