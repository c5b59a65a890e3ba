apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-any-over-each-row-of-all-batches-bool-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f6de582dcc211473e9aef524a888aacad746b3a7c78575a71e7b22f57f319f4d
  workloadDigest: sha256:a41fff981bb7faf574dea689d3f75a42003d2349c3b0acfe90904b95be180cf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_any_bench[3d-multidim-reduce-bool]/torch
    metrics:
      device_busy_ms: 0.01888
      device_busy_p10_ms: 0.018687
      device_busy_p90_ms: 0.01936
      latency_ms: 0.01888
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
