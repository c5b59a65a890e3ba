apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2x32768x64x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=2 seq_len=32768 heads=64 head_dim=64 groups=1 chunk=256 state_dim=128
  description: With the gaps between its launches, a call from Python took 42.1 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:211e997f00f031f4b9e67b74dc41778316a0f5e3d65b5fe717a688e23ef69659
  workloadDigest: sha256:535b7cab8d1da6b67a4e76384bd93ef3bb37e14678714881d9b241228ed5468c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 40067500
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-1p3b-b2-s32k-float16]/torch-ref
    metrics:
      device_busy_ms: 40.0675
      device_busy_p10_ms: 40.0314
      device_busy_p90_ms: 40.093
      latency_ms: 42.1413
      n_kernels: 32
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
