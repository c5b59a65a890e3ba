apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-64x32768-product-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 10.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:83fe51194a1706a2d68fe4a189775e5c86d1ae036b978d1614512fd723edd73e
  workloadDigest: sha256:6128b17a8f9da64e6b55bbb075f0978108b89df5535e248b6888d03fe53f636c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_prod_bench[long-seq-reduce-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.004512
      device_busy_p10_ms: 0.004416
      device_busy_p90_ms: 0.004608
      latency_ms: 0.0106085
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
