apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-l1-norm-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:49a945af13189f378deb1847200deebee79c70f966fe73785219a76df5466dc2
  workloadDigest: sha256:af7086f8bb50cd486d1be60966b0fc53f04a8b73cce92c1d8eb652ebb4e9a715
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_l1_norm_bench[hidden-state-l1-float16]/torch-compile
    metrics:
      device_busy_ms: 0.008352
      device_busy_p10_ms: 0.008256
      device_busy_p90_ms: 0.008511
      latency_ms: 0.008352
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
