apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x2048x1x64-rope-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=2048 heads=1 head_dim=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:052ca140b6ac7f6c3162e3add0a579ee6fec3f740f23497d4c1006548a58f62b
  workloadDigest: sha256:3a9d90dc740ef194f0cf2260afa2b9ef860287c60611ca28490c6353ee7f5a82
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1984
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_rope_neox_bench[neox-1d-2k-d64-float16]/torch-compile
    metrics:
      device_busy_ms: 0.001984
      device_busy_p10_ms: 0.001856
      device_busy_p90_ms: 0.002048
      latency_ms: 0.001984
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
