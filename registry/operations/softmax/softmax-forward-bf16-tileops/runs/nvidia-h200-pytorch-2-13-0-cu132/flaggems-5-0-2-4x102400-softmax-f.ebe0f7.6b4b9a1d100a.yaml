apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-4x102400-softmax-forward-bf16-tileops
  title: FlagGems 5.0.2 at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:61ec626af42a866e4537e9aefd5e5f5e185bad9181b3cca340f7d997b684ef2f
  workloadDigest: sha256:fe5910b26733779b5812e6053b2879b7872adfd15f89cd78670887bd0039b110
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 29664
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.029664
      device_busy_p10_ms: 0.02928
      device_busy_p90_ms: 0.030209
      latency_ms: 0.029664
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
