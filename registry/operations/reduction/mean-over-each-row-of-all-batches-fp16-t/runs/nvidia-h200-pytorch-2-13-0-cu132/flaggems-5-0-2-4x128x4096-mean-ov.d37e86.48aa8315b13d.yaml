apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x4096-mean-over-each-row-of-all-batches-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 53.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:cc808a14a1e1f6d5145d4ac2b2578c77e193d90c0367ce85862c5ea1181f8b70
  workloadDigest: sha256:e672630c87c95d616b5e2bc20d32c65be4fbd78c567036cf62000e9aea57aa34
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13504
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mean_bench[3d-multidim-reduce-float16]/flaggems
    metrics:
      device_busy_ms: 0.013504
      device_busy_p10_ms: 0.013376
      device_busy_p90_ms: 0.013696
      latency_ms: 0.05328
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
