apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 705 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:27ab500cd978c4e9b244624e4b83688f5e9dfc04ab91796f3f4600a5476a62e8
  workloadDigest: sha256:4fa12dc16bc876919a546a6d3623479f41d39383e482a6c92a9e84c801625788
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 291234
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-init-states-float16]/tileops
    metrics:
      device_busy_ms: 0.291234
      device_busy_p10_ms: 0.289537
      device_busy_p90_ms: 0.29293
      latency_ms: 0.704738
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
