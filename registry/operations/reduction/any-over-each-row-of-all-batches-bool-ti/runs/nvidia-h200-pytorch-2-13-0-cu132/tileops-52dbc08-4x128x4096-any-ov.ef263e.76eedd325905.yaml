apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x4096-any-over-each-row-of-all-batches-bool-tileops
  title: TileOPs 52dbc08 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 139 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:35df95e3bf0e77bd31e2d6bb96cb35a890404ec244f510f790a6b192c5380631
  workloadDigest: sha256:a41fff981bb7faf574dea689d3f75a42003d2349c3b0acfe90904b95be180cf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21440
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_any_bench[3d-multidim-reduce-bool]/tileops
    metrics:
      device_busy_ms: 0.0214395
      device_busy_p10_ms: 0.021248
      device_busy_p90_ms: 0.021697
      latency_ms: 0.139104
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
