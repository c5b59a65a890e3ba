apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x4096-any-over-each-row-of-all-batches-bool-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 10.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0ef800d35f390334eabd717896058916d6a54c806059854a34f423ea99af511e
  workloadDigest: sha256:a41fff981bb7faf574dea689d3f75a42003d2349c3b0acfe90904b95be180cf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3776
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_any_bench[3d-multidim-reduce-bool]/torch-compile
    metrics:
      device_busy_ms: 0.0037765
      device_busy_p10_ms: 0.003712
      device_busy_p90_ms: 0.003904
      latency_ms: 0.010096
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
