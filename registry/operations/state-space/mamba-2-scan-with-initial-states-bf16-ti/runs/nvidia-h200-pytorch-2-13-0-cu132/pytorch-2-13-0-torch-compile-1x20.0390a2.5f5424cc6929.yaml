apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x2048x80x64x1x128-mamba-2-scan-with-initial-states-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 754 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:881eb60948ae20637f2e109fb98c0cef7b104558e35ee19ce98cfad110f21e89
  workloadDigest: sha256:a01be87d66c06b0189bbf95ea29a16d8c4123f82a6a3f32c6c5fb5e15cc3c4ce
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 125
    latencyNs:
      median: 680132
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-init-states-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.680132
      device_busy_p10_ms: 0.677474
      device_busy_p90_ms: 0.682081
      latency_ms: 0.753538
      n_kernels: 15
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
