apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2x4x1920-hyper-connections-output-mixing-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2 streams=4 hidden=1920
  description: With the gaps between its launches, a call from Python took 199 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:637041a70ec4bc44ff5fbc9597f9c15e5867deb14d16cea05da9fcaa3a37beb5
  workloadDigest: sha256:adc6b7727499d0c2a6cd97fbde155e83119cb984bc96c522edf2c5b5939f3283
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:02:25.408274Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10976
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.17
  sourceNative:
    source: tileops
    externalId: test_mhc_post_bench[post-medium-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.010976
      device_busy_p10_ms: 0.010719
      device_busy_p90_ms: 0.011264
      latency_ms: 0.198688
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
