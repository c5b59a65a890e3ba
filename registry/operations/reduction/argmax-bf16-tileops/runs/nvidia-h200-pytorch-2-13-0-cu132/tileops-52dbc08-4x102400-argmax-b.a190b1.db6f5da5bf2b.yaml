apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x102400-argmax-bf16-tileops
  title: TileOPs 52dbc08 at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 24.7 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0d112b35fb14e611ef988a46cb1e2ee8795097fe934c747982a9abbc954f32e5
  workloadDigest: sha256:b34ec93ec9bd64b5244fe2f3d9bdba627eb5d2c8158c6254cd520e9865ef8e45
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[lm-head-argmax-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.015456
      device_busy_p10_ms: 0.015296
      device_busy_p90_ms: 0.01584
      latency_ms: 0.024656
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
