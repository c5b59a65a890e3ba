apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 770 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:25864acd90be449ba73c49af692da276fd38eea4d93f5dc281331eacb0fd4a21
  workloadDigest: sha256:194aa4db103dbd08bcf7701eee5bf75a6b6b227675348ce5e2320608268af10e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 122
    latencyNs:
      median: 688562
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-dt-bias-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.688562
      device_busy_p10_ms: 0.68672
      device_busy_p90_ms: 0.691171
      latency_ms: 0.770274
      n_kernels: 15
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
