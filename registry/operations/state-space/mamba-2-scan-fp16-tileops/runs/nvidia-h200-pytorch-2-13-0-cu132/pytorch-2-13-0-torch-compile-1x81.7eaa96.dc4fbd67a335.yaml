apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x8192x64x64x1x128-mamba-2-scan-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 2.12 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b8e6eba3d5209a490993e60d7633bd8a02515205d653ef6185942d85c1428d71
  workloadDigest: sha256:ca78c7b300490db60e849351f040b5370c74d39121e960ff4c19188156804825
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 46
    latencyNs:
      median: 2020560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-float16]/torch-compile
    metrics:
      device_busy_ms: 2.02056
      device_busy_p10_ms: 2.01636
      device_busy_p90_ms: 2.02589
      latency_ms: 2.12393
      n_kernels: 15
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
