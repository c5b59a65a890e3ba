apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-softplus-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:51c5aedcb59fa4556f8d0436d4f94784fdca1a6987a63700a2c709c5066e69fc
  workloadDigest: sha256:477729f888df195565c82dd7ff654ca7c8880db25e74dff77e031f80694310a8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19584
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softplus_manifest_bench[mlp-hidden-float16]/tileops
    metrics:
      device_busy_ms: 0.019584
      device_busy_p10_ms: 0.019457
      device_busy_p90_ms: 0.019872
      latency_ms: 0.019584
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
