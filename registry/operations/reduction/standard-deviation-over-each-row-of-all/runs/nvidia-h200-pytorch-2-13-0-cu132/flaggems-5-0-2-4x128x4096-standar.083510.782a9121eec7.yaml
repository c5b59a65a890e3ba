apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x128x4096-standard-deviation-over-each-row-of-all-batches-fp16-tileops
  title: FlagGems 5.0.2 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 65.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ff354af02b7aa5c710c3529c93e564b1b64e2e99cd28625b3d8c83e5da5c60b9
  workloadDigest: sha256:48e6c7cc35c904b6848f7df463aaf1e2d0cf3af6383b28cc5cc71071cb2b74c2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14272
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_std_bench[3d-multidim-reduce-float16]/flaggems
    metrics:
      device_busy_ms: 0.014272
      device_busy_p10_ms: 0.014144
      device_busy_p90_ms: 0.014432
      latency_ms: 0.065008
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
