apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x2048x64x256-mamba-2-decay-sums-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 seq_len=2048 heads=64 chunk=256
  description: With the gaps between its launches, a call from Python took 28.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:04d2ec557556e1f32b745655b20683299c7c2df7f08b3d979b9c87219a73940d
  workloadDigest: sha256:83d8f99db742942f67198ac781042bb551bae5baba3b05a114da64d19291988d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11392
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-1p3b-b8-s2k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.011392
      device_busy_p10_ms: 0.011328
      device_busy_p90_ms: 0.011551
      latency_ms: 0.0287685
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
