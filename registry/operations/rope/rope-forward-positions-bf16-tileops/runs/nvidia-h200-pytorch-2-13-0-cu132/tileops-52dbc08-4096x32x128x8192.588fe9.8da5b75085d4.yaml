apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x32x128x8192-rope-forward-positions-bf16-tileops
  title: TileOPs 52dbc08 at tokens=4096 heads=32 head_dim=128 context=8192
  description: With the gaps between its launches, a call from Python took 241 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fc449aafd6e08178076bc8287120f5804b73c17bd71dbb36b39f43d068c4c48e
  workloadDigest: sha256:176c7e2800dc5f9b6679597115ac985c237ce1b39d2423b00522bb445056fadf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 45502
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rope_neox_position_ids_bench[position-ids-s4k-h32-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.045502
      device_busy_p10_ms: 0.045248
      device_busy_p90_ms: 0.046144
      latency_ms: 0.241409
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
