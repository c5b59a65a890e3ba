apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-8x2048x64x256-mamba-2-decay-sums-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=8 seq_len=2048 heads=64 chunk=256
  description: With the gaps between its launches, a call from Python took 208 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae02f188079a37b99435c58736544bf51d1ebf9bc7dc2717e5c9f6f89486f594
  workloadDigest: sha256:83d8f99db742942f67198ac781042bb551bae5baba3b05a114da64d19291988d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 91136
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-1p3b-b8-s2k-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.091136
      device_busy_p10_ms: 0.090302
      device_busy_p90_ms: 0.092319
      latency_ms: 0.208481
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
