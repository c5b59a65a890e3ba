apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b31d1636d5df3334d4a5ddd7dc797775ac6341ba8c3c8f7f941d7c8f23c16034
  workloadDigest: sha256:6d96f41a179f4aa442b1b345a3d892fbc599502601ceb5cd802033843ced90cf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4288
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-780m-b1-s4k-dt-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.004288
      device_busy_p10_ms: 0.004224
      device_busy_p90_ms: 0.004352
      latency_ms: 0.004288
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
