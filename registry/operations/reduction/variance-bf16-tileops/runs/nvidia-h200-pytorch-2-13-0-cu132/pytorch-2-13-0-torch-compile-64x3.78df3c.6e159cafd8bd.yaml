apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-64x32768-variance-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 12.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:73af6cf395284e3109fb60dfc6e2ba3145bcb627eae98a47d61926f4189e26e0
  workloadDigest: sha256:7d043a6006d263bf8d9df7b6512ce9695c01cee8acf10f53305367fbae6df954
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6048
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_var_bench[long-seq-var-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.006048
      device_busy_p10_ms: 0.005984
      device_busy_p90_ms: 0.006176
      latency_ms: 0.012048
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
