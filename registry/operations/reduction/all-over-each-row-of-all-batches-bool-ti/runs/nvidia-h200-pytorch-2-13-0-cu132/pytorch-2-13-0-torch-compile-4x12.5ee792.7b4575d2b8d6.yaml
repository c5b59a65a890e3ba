apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x4096-all-over-each-row-of-all-batches-bool-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 10.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d1dbc7d2e37a32447613dac50b23a828b8261908369d6caa42de06d156f6bec9
  workloadDigest: sha256:63a1be1b592baacd25acd2d53a0475643c399c0451a12dd33d8519965e144c65
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_all_bench[3d-multidim-reduce-bool]/torch-compile
    metrics:
      device_busy_ms: 0.004352
      device_busy_p10_ms: 0.004288
      device_busy_p90_ms: 0.004448
      latency_ms: 0.010528
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
