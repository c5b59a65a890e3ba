apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x4096x48x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 chunk=256 state_dim=128
  description: With the gaps between its launches, a call from Python took 2.37 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:37d0d61a6403f30c65ca15f9d4eca1716419dad5842b544b72b7715aa2b29269
  workloadDigest: sha256:1dbd45e157ef6be398cd2f9fd472600abfb3b4b1f4a783d1f460b36881934b5f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 46
    latencyNs:
      median: 1960600
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-780m-b1-s4k-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 1.9606
      device_busy_p10_ms: 1.95834
      device_busy_p90_ms: 1.96231
      latency_ms: 2.36618
      n_kernels: 26
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
