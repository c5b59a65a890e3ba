apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x4096-logsumexp-over-each-row-of-all-batches-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 39.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8b7da67f8c6cdf8b6afd609412cb1845d2372a35830d55689cc6debe334d70d7
  workloadDigest: sha256:191ad5f5ebd34cda2b38a0954eec17a53fe0979bae282969c30cb7a0d81e10e7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12576
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[3d-multidim-reduce-float16]/tileops
    metrics:
      device_busy_ms: 0.012576
      device_busy_p10_ms: 0.012417
      device_busy_p90_ms: 0.0128
      latency_ms: 0.0396
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
