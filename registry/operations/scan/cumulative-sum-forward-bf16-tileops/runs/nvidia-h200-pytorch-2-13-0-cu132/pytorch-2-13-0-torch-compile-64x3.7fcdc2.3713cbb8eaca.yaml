apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-64x32768-cumulative-sum-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 29.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2f6de1da0a03dbeca327aa1a2ba135631dc85b3ca6ecf4b169c5541e3ef27eb3
  workloadDigest: sha256:e8a110f9e43968b24febda5cd5d9288142d46ef8043c7f25ee49dec58448cea2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:44:54.688431Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12192
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_cumsum_bench[long-seq-scan-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0121915
      device_busy_p10_ms: 0.012032
      device_busy_p90_ms: 0.012448
      latency_ms: 0.029424
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
