apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x4x1920-hyper-connections-output-mixing-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2 streams=4 hidden=1920
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:984372fbb47f218a3c822e6aaee5cf7ee9ce30f0ded61df99d1be91643fc5ac2
  workloadDigest: sha256:adc6b7727499d0c2a6cd97fbde155e83119cb984bc96c522edf2c5b5939f3283
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:02:25.408274Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1408
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.17
  sourceNative:
    source: tileops
    externalId: test_mhc_post_bench[post-medium-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.001408
      device_busy_p10_ms: 0.001344
      device_busy_p90_ms: 0.001568
      latency_ms: 0.001408
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
