apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16x128x128-deltanet-decoding-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 heads=16 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 489 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:472f5d6a512440cdf0d17a4770bd758be05eae3f09067725e61b483a242bc5b8
  workloadDigest: sha256:2a12e6ef4c858644c099b9e6cb3d4bd1236ddd35c085c52c04fc782cbd7a758a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:24.183487Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 35298
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_deltanet_decode_bench[delta-decode-serving-b1-h16-d128-bfloat16]/torch
    metrics:
      device_busy_ms: 0.035298
      device_busy_p10_ms: 0.034974
      device_busy_p90_ms: 0.03568
      latency_ms: 0.489183
      n_kernels: 16
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
