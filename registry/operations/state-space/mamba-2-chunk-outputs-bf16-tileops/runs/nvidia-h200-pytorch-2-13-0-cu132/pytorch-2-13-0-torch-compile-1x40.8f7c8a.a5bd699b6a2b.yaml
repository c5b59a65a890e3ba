apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x4096x48x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 chunk=256 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8c4cddabfe0a055755d4c9250126643a764fc1fed6bd9c0f348cd87cb8b35fd3
  workloadDigest: sha256:1dbd45e157ef6be398cd2f9fd472600abfb3b4b1f4a783d1f460b36881934b5f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 167
    latencyNs:
      median: 508254
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-780m-b1-s4k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.508254
      device_busy_p10_ms: 0.507073
      device_busy_p90_ms: 0.509824
      latency_ms: 0.523841
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
