apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x28672-geglu-bf16-tileops
  title: TileOPs 52dbc08 at tokens=1 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b63a6a8b3d6f3c2c345cbd1e289a1367ca0e2a84c4fe7f4c6b900341f3dc76e2
  workloadDigest: sha256:37e288e0afbecbe697d951ac77fd965ab622a880972ac08cafcfcf22a12fa84f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1568
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_gelu_and_mul_bench[ffn-gelu-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.001568
      device_busy_p10_ms: 0.001472
      device_busy_p90_ms: 0.00176
      latency_ms: 0.001568
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
