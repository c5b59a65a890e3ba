apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-4x4x2560-hyper-connections-output-mixing-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=4 streams=4 hidden=2560
  description: With the gaps between its launches, a call from Python took 199 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:637041a70ec4bc44ff5fbc9597f9c15e5867deb14d16cea05da9fcaa3a37beb5
  workloadDigest: sha256:0952b6efc2d6c961343598be7857ead92cccdc335e4c729f62cedf687576d346
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:02:25.408274Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11264
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_mhc_post_bench[post-large-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.011264
      device_busy_p10_ms: 0.01104
      device_busy_p90_ms: 0.011585
      latency_ms: 0.1988
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
