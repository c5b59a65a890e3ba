apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x2048x80x64x1x128-mamba-2-scan-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 3.99 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:eed62beea0b8308b887b63f67f5ae192271993bbfdb2de10c989ef288c773e80
  workloadDigest: sha256:009203907d7dba472843d73fe9f74ed03a847bd496f90ce31cc60de3f642b0c4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 40
    latencyNs:
      median: 2154180
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 2.15418
      device_busy_p10_ms: 2.15232
      device_busy_p90_ms: 2.15741
      latency_ms: 3.99222
      n_kernels: 60
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
