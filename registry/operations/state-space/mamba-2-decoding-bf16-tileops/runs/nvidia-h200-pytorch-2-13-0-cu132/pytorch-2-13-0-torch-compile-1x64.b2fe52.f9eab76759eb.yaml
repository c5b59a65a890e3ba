apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x64x64x128x1-mamba-2-decoding-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 heads=64 head_dim=64 state_dim=128 groups=1
  description: With the gaps between its launches, a call from Python took 123 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:eb7b877ea70734288756aade6698df2cf058df4f5b2f4df1f162326e3b537117
  workloadDigest: sha256:5192359da509afed6a00f14d7e6bff691433a7d8464aac746fd95bbf0e33a785
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9056
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_ssd_decode_bench[mamba2-1p3b-decode-b1-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.009056
      device_busy_p10_ms: 0.008897
      device_busy_p90_ms: 0.009279
      latency_ms: 0.122833
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
