apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-64x32768-cumulative-sum-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 73.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0cd967f73a4033df7c28de6c783207858747eb4b7760e92b50187fe3e3d774c4
  workloadDigest: sha256:e8a110f9e43968b24febda5cd5d9288142d46ef8043c7f25ee49dec58448cea2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:44:54.688431Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 29503
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_cumsum_bench[long-seq-scan-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.029503
      device_busy_p10_ms: 0.029408
      device_busy_p90_ms: 0.029601
      latency_ms: 0.0733285
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
